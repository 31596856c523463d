import { Button, Divider, Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { SECOND_FOLDER_KEEPS } from '#shared/journal/backups/calls.ts'
import { fetchBackupFile, withBackupFile } from '#shared/journal/backups/backupTransfer.ts'
import { piecesOf } from '#shared/platform/api/pieces.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { Caution } from '../../platform/ui/Caution.tsx'
import { download } from '../../platform/ui/download.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { ChooseBackupFile } from './ChooseBackupFile.tsx'
import { ConfirmRestore } from './ConfirmRestore.tsx'
import { describeRestore } from './describeBackup.ts'

const missing = (count: number) =>
  count > 0 ? ` Not found on this computer: ${counted(count, 'screenshot')}.` : ''

function BackupFile() {
  const call = useClient()
  const [chosen, choose] = useState<File>()
  const saving = useAction('Failed to make the backup file', async () => {
    // The browser can keep a Blob on disk, and a file can be larger than memory.
    const pieces: Blob[] = []
    const { fileName, trades, pictures, missingPictures } = await fetchBackupFile(call, (bytes) =>
      pieces.push(new Blob([bytes])),
    )
    download(pieces, fileName)
    const contents = `It holds ${counted(trades, 'trade')} and ${counted(pictures, 'screenshot')}.`
    toast('Backup File Ready', contents + missing(missingPictures))
  })
  async function restore(source: File) {
    const { tradesBack, missingPictures } = await withBackupFile(call, piecesOf(source), (file) =>
      call('backups.restoreFile', { file }),
    )
    toast('Backup Restored', describeRestore(tradesBack) + missing(missingPictures))
  }
  return (
    <Stack gap="xs">
      <Hint>
        One file holds your whole journal and its screenshots. Keep it on another disk, or take it to a new
        computer.
      </Hint>
      <Group gap="xs">
        <Button variant="default" {...saving.buttonProps()}>
          Save Backup File
        </Button>
        <ChooseBackupFile onChoose={choose} />
      </Group>
      {chosen && (
        <ConfirmRestore
          title={`Restore ${chosen.name}?`}
          onConfirm={() => restore(chosen)}
          onClose={() => choose(undefined)}
        />
      )}
    </Stack>
  )
}

function SecondFolder() {
  const call = useClient()
  const zone = useZone()
  const query = useAnswer('backups.secondFolder', {})
  const choosing = useAction('Second Folder Not Set', () => call('backups.chooseSecondFolder', {}))
  const forgetting = useAction('Failed to stop copying', () => call('backups.forgetSecondFolder', {}))
  return (
    <Stack gap="xs">
      <Hint>
        With each daily backup, Pipbook can save such a file in a second folder, such as a USB disk or a cloud
        drive. The last {SECOND_FOLDER_KEEPS} stay.
      </Hint>
      <Loaded query={query} failure="Failed to read the second folder" height={36}>
        {(second) => (
          <>
            {second && (
              <div>
                <Text size="sm" fw={500} style={{ overflowWrap: 'anywhere' }}>
                  {second.folder}
                </Text>
                <Hint>
                  Last copy: {formatMoment(second.copiedAt, zone)}.{' '}
                  {second.problem && <Caution>{second.problem}</Caution>}
                </Hint>
              </div>
            )}
            <Group gap="xs">
              <Button variant="default" {...choosing.buttonProps()}>
                {second ? 'Change Folder…' : 'Choose Second Folder…'}
              </Button>
              {second && (
                <Button variant="subtle" disabled={choosing.isPending} onClick={() => forgetting.mutate()}>
                  Stop Copying
                </Button>
              )}
            </Group>
          </>
        )}
      </Loaded>
    </Stack>
  )
}

/** The sample has no such panel: its file could be restored into a real journal by mistake. */
export function CopiesPanel() {
  if (useScope((scope) => scope.journal) === 'sample') return null
  return (
    <Panel title="Copies Elsewhere">
      <BackupFile />
      <Divider my="md" />
      <SecondFolder />
    </Panel>
  )
}
