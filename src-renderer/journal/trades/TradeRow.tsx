import { Button, Checkbox, Group, Skeleton, Table } from '@mantine/core'
import {
  IconChevronDown,
  IconChevronUp,
  IconCornerDownRight,
  IconPencil,
  IconTrash,
} from '@tabler/icons-react'
import { replaceEqualDeep } from '@tanstack/react-query'
import { memo, useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { Failure } from '../../platform/ui/States.tsx'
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

/** `fold` stands in the place of an idea's actions. A position under its idea is not selected by itself. */
function Row(props: TradeRowProps & { fold?: ReactNode; isInIdea?: boolean }) {
  const { fields, place, selected, onSelect, onEdit, onClose, onDelete, fold, isInIdea, ...cell } = props
  const navigate = useNavigate()
  const { trade, listing } = cell
  const { instrument, result } = trade
  return (
    <Table.Tr
      className="opens"
      data-in-idea={isInIdea}
      aria-rowindex={isInIdea ? undefined : place + 2}
      onClick={(event) => event.defaultPrevented || navigate(tradePath(trade.id), { state: listing })}
    >
      <Table.Td pr={0} onClick={(event) => event.stopPropagation()}>
        {isInIdea ? (
          <IconCornerDownRight size={15} color="var(--mantine-color-dimmed)" aria-hidden />
        ) : (
          <Checkbox
            size="xs"
            aria-label={`Select ${instrument}`}
            checked={selected}
            readOnly
            onClick={(event) => onSelect(trade.id, place, event.shiftKey)}
          />
        )}
      </Table.Td>
      {fields.map((field) => (
        <TradeCell key={field.id} field={field} {...cell} />
      ))}
      <Table.Td onClick={(event) => event.stopPropagation()}>
        {fold ?? (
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
            <QuietIconButton
              label={`Delete ${instrument}`}
              onClick={() => onDelete(trade)}
              Icon={IconTrash}
            />
          </Group>
        )}
      </Table.Td>
    </Table.Tr>
  )
}

function Positions(props: TradeRowProps) {
  const { trade, listing, columns, fields } = props
  const query = useAnswer('trades.page', { unfold: trade.id, filter: listing.filter, columns })
  if (query.data)
    return query.data.trades.map((one) => (
      <Row
        key={one.id}
        {...props}
        trade={one}
        namesAccount={(trade.idea?.accounts.length ?? 0) > 1}
        isInIdea
      />
    ))
  return (
    <Table.Tr aria-busy={!query.error}>
      <Table.Td colSpan={fields.length + 2}>
        {query.error ? (
          <Failure query={query} failure="Failed to fetch trades" />
        ) : (
          <Skeleton height={10} animate={false} opacity={0.5} />
        )}
      </Table.Td>
    </Table.Tr>
  )
}

function FoldingRow(props: TradeRowProps) {
  const { idea } = props.trade
  const [isUnfolded, unfold] = useState(false)
  const Arrow = isUnfolded ? IconChevronUp : IconChevronDown
  const fold = idea && (
    <Group justify="flex-end">
      <Button
        size="compact-xs"
        variant="light"
        aria-label={`${idea.positions} positions`}
        title={`${idea.positions} positions`}
        aria-expanded={isUnfolded}
        rightSection={<Arrow size={13} />}
        onClick={() => unfold(!isUnfolded)}
      >
        {idea.positions}
      </Button>
    </Group>
  )
  return (
    <>
      <Row {...props} fold={fold} />
      {idea && isUnfolded && <Positions {...props} />}
    </>
  )
}

/** Compared by value, since each load gives the rows in view anew. Scrolling then draws only those that are new. */
export const TradeRow = memo(FoldingRow, (before, now) => replaceEqualDeep(before, now) === before)
