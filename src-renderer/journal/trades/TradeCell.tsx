import { Anchor, Group, Text, Tooltip } from '@mantine/core'
import { IconArrowDownRight, IconArrowUpRight, IconNote, IconVersions } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { isNumeric } from '#shared/journal/fields/field.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { showValue } from '#shared/journal/query/labels.ts'
import type { TableTrade } from '#shared/journal/query/calls.ts'
import { Fragment, type ReactNode } from 'react'
import { openLots } from '#shared/journal/trades/figures.ts'
import { Change, RMultiple, Unknown } from '../figures/Figures.tsx'
import { formatLots, priceFormat } from '../figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { FloatingResult, useFloating } from './FloatingResult.tsx'
import { ListedNet, ListedResult } from './ListedFigures.tsx'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import type { TradeListing } from './tradeLink.ts'

export interface CellProps {
  trade: TableTrade
  field: FieldInfo
  zone: string
  /** Every column on show, so that a cell does not repeat another. */
  columns: string[]
  listing: TradeListing
  /** For the positions of an idea in several accounts. */
  namesAccount?: boolean
}

/** The trader's own words beside a cell's value. Each runs in its own direction. */
function Names({ names }: { names: string[] }) {
  return (
    <SmallPrint truncate className="yields" flex={1} title={names.join(' ')}>
      {names.map((name, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
    </SmallPrint>
  )
}

const remark = (text: string) => <SmallPrint>{text}</SmallPrint>

function price({ trade: { facts, values }, field }: CellProps) {
  return priceFormat(facts)(values[field.id]?.toString())
}

/** What its closed parts made, and under that what the rest floats at. */
function OpenNet({ trade }: Pick<CellProps, 'trade'>) {
  const floating = useFloating([trade])
  if (!floating) return <ListedNet {...trade} />
  const closed = trade.part ? trade.part.net : trade.net
  return (
    <>
      {closed !== undefined && <ListedNet net={closed} currency={trade.currency} idea={trade.idea} />}
      <FloatingResult {...floating} isSmall={closed !== undefined} />
    </>
  )
}

/** The fields that show more than their bare value. */
const CELLS: Partial<Record<string, (props: CellProps) => ReactNode>> = {
  date: ({ trade, zone }) => (
    <span className="figure">{formatMoment(trade.part?.at ?? trade.closedAt ?? trade.openedAt, zone)}</span>
  ),
  symbol({ trade, listing, columns, namesAccount }) {
    const { facts, notes, instrument } = trade
    const names = [
      ...(namesAccount && !columns.includes('account') ? [trade.accountName] : []),
      ...(facts.symbol.toUpperCase() === instrument ? [] : [facts.symbol]),
      ...(notes.setup && !columns.includes('setup') ? [notes.setup] : []),
      ...(columns.includes('tags') ? [] : (notes.tags ?? []).map((tag) => `#${tag}`)),
    ]
    return (
      <Group gap={6} wrap="nowrap" className="yields">
        <Anchor
          component={Link}
          to={tradePath(trade.id)}
          state={listing}
          c="inherit"
          fz="inherit"
          fw={600}
          truncate
          title={instrument}
        >
          {instrument}
        </Anchor>
        {notes.rationale && (
          <Tooltip label={plainText(notes.rationale).slice(0, 300)}>
            <IconNote
              size={15}
              color="var(--mantine-color-dimmed)"
              style={{ flexShrink: 0 }}
              aria-label="Has a rationale"
            />
          </Tooltip>
        )}
        {(trade.otherFacts || trade.otherTexts.length > 0) && (
          <Tooltip label="It was changed in two places. Open the trade to choose.">
            <IconVersions
              size={15}
              color="var(--caution)"
              style={{ flexShrink: 0 }}
              aria-label="Has two versions"
            />
          </Tooltip>
        )}
        {names.length > 0 && <Names names={names} />}
      </Group>
    )
  },
  side({ trade: { facts } }) {
    const Arrow = facts.side === 'LONG' ? IconArrowUpRight : IconArrowDownRight
    return (
      <Group gap={4} wrap="nowrap">
        {facts.side && <Arrow size={15} color="var(--mantine-color-dimmed)" aria-hidden />}
        {facts.side ?? '–'}
      </Group>
    )
  },
  lots: ({ trade: { facts, result } }) => (
    <>
      {formatLots(facts.lots)}
      {result === 'PENDING' && facts.closings.length > 0 && remark(`${formatLots(openLots(facts))} open`)}
    </>
  ),
  entry: ({ trade: { facts } }) => priceFormat(facts)(facts.openPrice),
  exit: ({ trade: { facts, exitPrice } }) => (
    <>
      {priceFormat(facts)(exitPrice)}
      {facts.closings.length > 1 && remark(`${facts.closings.length} closings`)}
    </>
  ),
  result: ({ trade }) => <ListedResult result={trade.result} part={trade.part} />,
  net: ({ trade }) => (trade.result === 'PENDING' ? <OpenNet trade={trade} /> : <ListedNet {...trade} />),
  r: ({ trade }) => (
    <RMultiple r={trade.part?.counts === false ? undefined : trade.r} assumed={trade.assumed} />
  ),
  pips: ({ trade }) => <Change value={trade.values.pips} digits={1} />,
  percent: ({ trade }) => <Change value={trade.values.percent} digits={2} unit="%" />,
  lastStop: price,
  initialStop: price,
  target: price,
}

function bareValue({ trade, field, zone }: CellProps) {
  const value = trade.values[field.id]
  if (value === undefined) return isNumeric(field.type) && <Unknown />
  if (typeof value === 'number') {
    const text = field.type === 'time' ? formatMoment(value, zone) : showValue(field, value, trade.currency)
    return <span className="figure">{text}</span>
  }
  return (
    <Text inherit truncate className="yields" title={value.slice(0, 500)}>
      <bdi>{value}</bdi>
    </Text>
  )
}

export function TradeCell(props: CellProps) {
  const { id, type } = props.field
  return (
    <td className={isNumeric(type) ? 'figure' : undefined} data-field={id}>
      {CELLS[id]?.(props) ?? bareValue(props)}
    </td>
  )
}
