import { Table, UnstyledButton, VisuallyHidden } from '@mantine/core'
import { IconArrowBigDownFilled, IconArrowBigUpFilled } from '@tabler/icons-react'
import type { Heading } from '#shared/analysis/explore/headings.ts'
import type { Pivot, PivotCell } from '#shared/analysis/explore/pivot.ts'
import type { Unit } from '#shared/journal/columns/unit.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Signed } from '../../journal/figures/Figures.tsx'
import { dotted } from '../../platform/ui/isolated.ts'
import { amountRange, percentRange } from '../analytics/ranges.ts'
import { ResultBar } from '../analytics/ResultBar.tsx'
import { useShowTrades } from '../analytics/TradesBehind.tsx'
import classes from './explore.module.css'
import { FIGURES, isCount, valueOf, type FigureName } from './figures.ts'
import { FULL, heatOf, THIN, type Scale } from './heat.ts'
import type { Exploration } from './useExploration.ts'

const SIDES = ['A', 'B']

/** Thin cells swing furthest, so they set the scale only where there are no others. */
function scaleOf({ tables }: Pivot, figure: FigureName, isHeat: boolean): Scale {
  const cells = tables.flatMap((table) => table.cells.flat()).flatMap((cell) => cell ?? [])
  const solid = cells.filter(({ isSmall }) => !isSmall)
  const values = (isHeat && solid.length > 1 ? solid : cells).flatMap((cell) => valueOf(cell, figure) ?? [])
  return { low: Math.min(...values), high: Math.max(...values) }
}

function explain(cell: PivotCell, unit: Unit): string {
  const { mean, meanRange, winRate, winRateRange, isSmall } = cell
  return [
    mean !== null &&
      `Average ${FIGURES.mean.format(mean, unit)}${meanRange && !isSmall ? ` (${amountRange(unit, meanRange)})` : ''}`,
    winRate !== null && winRateRange && `Win rate ${winRate.toFixed(1)}% (${percentRange(winRateRange)})`,
    cell.assumed > 0 && `R is assumed for ${counted(cell.assumed, 'trade')}`,
    isSmall ? 'Too few trades to judge' : 'In brackets: 95% intervals',
  ]
    .filter(Boolean)
    .join('\n')
}

interface CellProps extends Pick<Exploration, 'figure' | 'chart'> {
  cell: PivotCell | null | undefined
  unit: Unit
  /** A total has none. */
  scale?: Scale
  name: string
  filter: TradeFilter
}

function Cell({ cell, unit, figure, chart, scale, name, filter }: CellProps) {
  const show = useShowTrades()
  if (!cell) return <td className={classes.empty}>–</td>
  const { format, isSigned = false, test } = FIGURES[figure]
  const { trades, covered } = cell
  const value = valueOf(cell, figure)
  const text = value === null ? '–' : format(value, unit)
  const isThin = cell.isSmall && !isCount(figure)
  const standsOut = test && scale && cell.standsOut
  const Arrow = standsOut === 'better' ? IconArrowBigUpFilled : IconArrowBigDownFilled
  const isHeat = scale && chart === 'heat'
  const count =
    covered < trades && figure !== 'winRate'
      ? `${formatCount(covered)} of ${counted(trades, 'trade')}`
      : counted(trades, 'trade')
  return (
    <td>
      <UnstyledButton
        className={classes.cell}
        data-thin={isThin || undefined}
        data-marked={standsOut || undefined}
        title={explain(cell, unit)}
        bg={isHeat && value !== null ? heatOf(value, scale, isSigned, isThin ? THIN : FULL) : undefined}
        onClick={() => show(name, filter)}
      >
        <VisuallyHidden>{name}: </VisuallyHidden>
        <span className={classes.value}>
          {standsOut && <Arrow size={12} aria-hidden />}
          {cell.assumed > 0 && value !== null && figure !== 'winRate' && !isCount(figure) && '≈'}
          {isHeat ? text : <Signed text={text} />}
        </span>
        {scale && !isHeat && (
          <ResultBar value={value ?? 0} among={[scale.low, scale.high]} isSigned={isSigned} />
        )}
        {figure !== 'trades' && <span className={classes.count}>{trades === 0 ? 'part close' : count}</span>}
        <VisuallyHidden>
          {standsOut ? `, ${standsOut} than the rest` : isThin && ', too few to judge'}
        </VisuallyHidden>
      </UnstyledButton>
    </td>
  )
}

interface PivotGridProps extends Pick<Exploration, 'figure' | 'chart'> {
  pivot: Pivot
  /** Of the rows' field and the columns'. */
  labels: string[]
  /** One for each of the pivot's tables. */
  filters: TradeFilter[]
}

/** With two views, each row has a line for A and one for B. */
export function PivotGrid({ pivot, labels, filters, figure, chart }: PivotGridProps) {
  const { rows, columns, tables, unit } = pivot
  const scale = scaleOf(pivot, figure, chart === 'heat')
  const nameOf = ({ label }: Heading, axis: number) => label ?? `No ${labels[axis]?.toLowerCase()}`
  const isPair = tables.length > 1
  // Equal widths, so that a long name does not give its column more colour.
  const width = `${82 / (columns.length + 1)}%`

  function linesOf(row: Heading | undefined, place: number) {
    return tables.map((table, side) => {
      const cellOf = (cell: CellProps['cell'], column?: Heading, isTotal = true) => (
        <Cell
          key={column ? JSON.stringify(column.names) : 'total'}
          {...{ cell, unit, figure, chart }}
          scale={isTotal ? undefined : scale}
          name={
            dotted([isPair ? SIDES[side] : undefined, row && nameOf(row, 0), column && nameOf(column, 1)]) ||
            'All trades'
          }
          filter={[...(filters[side] ?? []), ...(row?.conditions ?? []), ...(column?.conditions ?? [])]}
        />
      )
      return (
        <tr key={`${place} ${SIDES[side]}`} data-first={(isPair && side === 0) || undefined}>
          {side === 0 && (
            <th scope={isPair ? 'rowgroup' : 'row'} rowSpan={tables.length} className={classes.name}>
              <bdi>{row ? nameOf(row, 0) : 'Total'}</bdi>
            </th>
          )}
          {isPair && (
            <th scope="row" className={classes.side}>
              {SIDES[side]}
            </th>
          )}
          {columns.map((column, across) =>
            row
              ? cellOf(table.cells[place]?.[across], column, false)
              : cellOf(table.columnTotals[across], column),
          )}
          {row ? cellOf(table.rowTotals[place], undefined, columns.length > 0) : cellOf(table.total)}
        </tr>
      )
    })
  }
  return (
    <Table.ScrollContainer minWidth={0} type="native">
      <table
        className={classes.grid}
        aria-label={labels.join(' by ')}
        data-single={columns.length === 0 || undefined}
      >
        <thead>
          <tr>
            <th scope="col" colSpan={tables.length} className={classes.name}>
              {labels[0]}
            </th>
            {columns.map((column) => (
              <th key={JSON.stringify(column.names)} scope="col" style={{ width }}>
                <bdi>{nameOf(column, 1)}</bdi>
              </th>
            ))}
            <th scope="col" style={{ width }}>
              {columns.length > 0 ? 'Total' : FIGURES[figure].label}
            </th>
          </tr>
        </thead>
        <tbody>{rows.map(linesOf)}</tbody>
        <tfoot>{linesOf(undefined, -1)}</tfoot>
      </table>
    </Table.ScrollContainer>
  )
}
