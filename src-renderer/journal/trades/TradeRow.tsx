import { Button, Checkbox, Group, Table } from '@mantine/core'
import { IconPencil, IconTrash } from '@tabler/icons-react'
import { memo } from 'react'
import { useNavigate } from 'react-router-dom'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { TradeCell, type CellProps } from './TradeCell.tsx'

export interface RowActions {
  onEdit(trade: TradeView): void
  onClose(trade: TradeView): void
  onDelete(trade: TradeView): void
}

interface TradeRowProps extends RowActions, Omit<CellProps, 'field'> {
  fields: FieldInfo[]
  /** In the whole list, from 0. */
  place: number
  selected: boolean
  /** `asRange` when Shift is held. */
  onSelect(id: string, place: number, asRange: boolean): void
}

/** Memoised, so that scrolling draws only the rows that come into view. */
export const TradeRow = memo(function TradeRow(props: TradeRowProps) {
  const { fields, place, selected, onSelect, onEdit, onClose, onDelete, ...cell } = props
  const navigate = useNavigate()
  const { trade, listing } = cell
  const { instrument, result } = trade
  return (
    <Table.Tr
      className="opens"
      aria-rowindex={place + 2}
      onClick={(event) => event.defaultPrevented || navigate(tradePath(trade.id), { state: listing })}
    >
      <Table.Td pr={0} onClick={(event) => event.stopPropagation()}>
        <Checkbox
          size="xs"
          aria-label={`Select ${instrument}`}
          checked={selected}
          readOnly
          onClick={(event) => onSelect(trade.id, place, event.shiftKey)}
        />
      </Table.Td>
      {fields.map((field) => (
        <TradeCell key={field.id} field={field} {...cell} />
      ))}
      <Table.Td onClick={(event) => event.stopPropagation()}>
        <Group gap={0} wrap="nowrap" justify="flex-end">
          {result === 'PENDING' && trade.source === 'manual' && (
            <Button
              size="compact-xs"
              variant="light"
              mr={4}
              aria-label={`Close ${instrument}`}
              onClick={() => onClose(trade)}
            >
              Close
            </Button>
          )}
          <QuietIconButton label={`Edit ${instrument}`} onClick={() => onEdit(trade)} Icon={IconPencil} />
          <QuietIconButton label={`Delete ${instrument}`} onClick={() => onDelete(trade)} Icon={IconTrash} />
        </Group>
      </Table.Td>
    </Table.Tr>
  )
})
