import { Button, Table, Text } from '@mantine/core'
import { useState } from 'react'
import type { Backup } from '#shared/journal/backups/calls.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { ConfirmRestore } from './ConfirmRestore.tsx'
import { describeRestore, formatSize, REASONS } from './describeBackup.ts'

export function BackupsPanel() {
  const call = useClient()
  const zone = useZone()
  const query = useAnswer('recovery.backups', {})
  const [chosen, choose] = useState<Backup>()
  const backingUp = useAction(
    'Failed to back up',
    () => call('backups.create', {}),
    () => toast('Backed Up', 'The backup was written and checked.'),
  )
  async function restore({ name }: Backup) {
    const { tradesBack } = await call('backups.restore', { name })
    toast('Backup Restored', describeRestore(tradesBack))
  }
  return (
    <Panel title="Backups" actions={<SmallButton {...backingUp.buttonProps()}>Back Up Now</SmallButton>}>
      <Hint mb="xs">
        One is made each day that your journal changes; the last 7 stay, and one from each of 4 earlier weeks.
        They are on the same disk as your journal, so keep a copy elsewhere too.
      </Hint>
      <Loaded query={query} failure="Failed to list backups" height={80}>
        {(backups) =>
          backups.length === 0 ? (
            <Text size="sm">No backups yet.</Text>
          ) : (
            <Table aria-label="Backups" horizontalSpacing={0}>
              <Table.Tbody>
                {backups.map((backup) => (
                  <Table.Tr key={backup.name}>
                    <Table.Td>{formatMoment(backup.at, zone)}</Table.Td>
                    <Table.Td c="dimmed">{REASONS[backup.reason]}</Table.Td>
                    <Table.Td c="dimmed" className="figure">
                      {formatSize(backup.bytes)}
                    </Table.Td>
                    <Table.Td ta="right">
                      <Button size="compact-sm" variant="subtle" onClick={() => choose(backup)}>
                        Restore
                      </Button>
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
          )
        }
      </Loaded>
      {chosen && (
        <ConfirmRestore
          title={`Restore the backup of ${formatMoment(chosen.at, zone)}?`}
          onConfirm={() => restore(chosen)}
          onClose={() => choose(undefined)}
        />
      )}
    </Panel>
  )
}
