import { Box, Group, Table, Text } from '@mantine/core'
import { IconPencil, IconTrash } from '@tabler/icons-react'
import { useState } from 'react'
import type { MissedView } from '#shared/discipline/missed/calls.ts'
import { RMultiple } from '../../journal/figures/Figures.tsx'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { Headings } from '../../platform/ui/Headings.tsx'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { SmallPrint, Warning } from '../../platform/ui/Texts.tsx'
import { describeMissed, describePrices, ENDINGS } from './describeMissed.ts'
import { MissedChart } from './MissedChart.tsx'

const PAGE = 50

interface RowProps {
  missed: MissedView
  isOpen: boolean
  onToggle(): void
  onEdit(): void
}

function Row({ missed, isOpen, onToggle, onEdit }: RowProps) {
  const { id, seen, at, session, reason, setup, note, outcome, others } = missed
  const [call, zone, name] = [useClient(), useZone(), describeMissed(missed)]
  const deleting = useUndoable('Missed Trade Deleted', name, () => call('missed.delete', { id, seen }))
  return (
    <>
      <Table.Tr>
        <Table.Td style={{ whiteSpace: 'nowrap' }}>
          {formatMoment(at, zone)}
          <SmallPrint>{session}</SmallPrint>
        </Table.Td>
        <Table.Td>
          <TextButton fw={600} aria-expanded={isOpen} onClick={onToggle}>
            {name}
          </TextButton>
          <SmallPrint>{describePrices(missed)}</SmallPrint>
        </Table.Td>
        <Table.Td dir="auto">
          {reason}
          {setup && <SmallPrint>{setup}</SmallPrint>}
          {others.length > 0 && <Warning size="xs">Two versions: edit it to settle them</Warning>}
        </Table.Td>
        <Table.Td c={outcome.r === undefined ? 'dimmed' : undefined}>
          {ENDINGS[outcome.by]}
          {outcome.isAmbiguous && <SmallPrint>Too close to call, so the stop counts</SmallPrint>}
        </Table.Td>
        <Table.Td ta="right">
          <RMultiple r={outcome.r} />
        </Table.Td>
        <Table.Td>
          <Group gap={2} wrap="nowrap" justify="flex-end">
            <QuietIconButton label={`Edit ${name}`} Icon={IconPencil} onClick={onEdit} />
            <QuietIconButton label={`Delete ${name}`} Icon={IconTrash} onClick={() => deleting.mutate()} />
          </Group>
        </Table.Td>
      </Table.Tr>
      {isOpen && (
        <Table.Tr>
          <Table.Td colSpan={6}>
            {note && (
              <Text size="sm" mb="xs" className="prose" dir="auto">
                {note}
              </Text>
            )}
            <Box h={380}>
              <MissedChart missed={missed} />
            </Box>
          </Table.Td>
        </Table.Tr>
      )}
    </>
  )
}

export function MissedTable({ list, onEdit }: { list: MissedView[]; onEdit(missed: MissedView): void }) {
  const [opened, open] = useState<string>()
  const [most, setMost] = useState(PAGE)
  return (
    <>
      <Table aria-label="Missed trades">
        <Headings words={['When', 'Trade', 'Reason', 'Outcome']} figures={['R']}>
          <Table.Td />
        </Headings>
        <Table.Tbody>
          {list.slice(0, most).map((missed) => (
            <Row
              key={missed.id}
              missed={missed}
              isOpen={missed.id === opened}
              onToggle={() => open(missed.id === opened ? undefined : missed.id)}
              onEdit={() => onEdit(missed)}
            />
          ))}
        </Table.Tbody>
      </Table>
      {list.length > most && (
        <SmallButton mt="sm" onClick={() => setMost(most + PAGE)}>
          Show More
        </SmallButton>
      )}
    </>
  )
}
