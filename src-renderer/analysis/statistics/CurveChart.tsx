import { Paper, Text } from '@mantine/core'
import { Area, AreaChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts'
import { formatIn, isMoney, type Unit } from '#shared/journal/columns/unit.ts'
import type { CurvePoint } from '#shared/analysis/statistics/curve.ts'
import { DAY, wallText } from '#shared/platform/time/zones.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { axisTicks } from './axisTicks.ts'
import { Amount } from '../../journal/figures/Figures.tsx'
import { formatDay, formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'

export interface CurveChartProps {
  label: string
  points: CurvePoint[]
  /** A second curve, drawn dashed. */
  beside?: CurvePoint[]
  name?: string
  besideName?: string
  /** Gives each trade the same width, whenever it closed. */
  byTrade?: boolean
  /** Labels the axis with times alone. */
  isOneDay?: boolean
  unit: Unit
  color?: string
  height: number
  onPickDay?(day: string): void
}

type Point = Omit<CurvePoint, 'total'> & { total?: number; other?: number }

const TICK = { fill: 'var(--mantine-color-dimmed)', fontSize: 12 }

/** Merges two curves. Each keeps its last value at the other's points. By trade, it ends with its last trade. */
function together(own: CurvePoint[], other: CurvePoint[], along: 'at' | 'step'): Point[] {
  const last = { at: 0, step: 0, total: 0, other: 0 }
  const merged = [...own, ...other.map(({ total, ...point }) => ({ ...point, other: total }))]
    .sort((a, b) => a[along] - b[along])
    .map((point) => ({ ...Object.assign(last, point) }))
  if (along === 'at') return merged
  const within = (curve: CurvePoint[], step: number, value: number) =>
    step <= (curve.at(-1)?.step ?? -1) ? value : undefined
  return merged
    .filter(({ step }, index) => step !== merged[index + 1]?.step)
    .map(({ at, step, ...values }) => ({
      at,
      step,
      total: within(own, step, values.total),
      other: within(other, step, values.other),
    }))
}

export default function CurveChart(props: CurveChartProps & { zone: string }) {
  const { label, beside, name, besideName, byTrade, unit, zone, height, onPickDay } = props
  const color = props.color ?? 'var(--accent)'
  const along = byTrade ? 'step' : 'at'
  const points: Point[] = beside ? together(props.points, beside, along) : props.points
  const [first = 0, last = 0] = [points[0]?.[along], points.at(-1)?.[along]]
  const ticks = byTrade
    ? axisTicks([last], 6).filter((tick) => tick <= last && Number.isInteger(tick))
    : [...new Set([0, 1, 2, 3, 4].map((step) => Math.round(first + ((last - first) * step) / 4)))]
  const amounts = axisTicks(
    points.flatMap(({ total = 0, other = 0 }) => [total, other]),
    height < 200 ? 3 : 6,
  )
  const timeLabel = (at: number) =>
    last - first < 5 * DAY ? formatMoment(at, zone) : formatDay(wallText(zone, at))
  const clockLabel = (at: number) => wallText(zone, at).slice(11, 16)
  const amountLabel = (value: number) =>
    isMoney(unit)
      ? formatIn(unit, value, { signed: false }).replace(/\.0+$/, '')
      : `${value.toLocaleString('en-US')}${unit === 'R' || unit === '%' ? unit : ''}`
  function pickDay(place: number) {
    const at = points.findLast((point) => point[along] === place)?.at
    if (at !== undefined) onPickDay?.(wallText(zone, at).slice(0, 10))
  }

  return (
    <AreaChart
      responsive
      data={points}
      style={{ width: '100%', height, cursor: onPickDay && 'pointer' }}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      aria-label={label}
      onClick={({ activeLabel }) => pickDay(Number(activeLabel))}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        dataKey={along}
        type="number"
        domain={[first, last]}
        ticks={ticks}
        interval="preserveStartEnd"
        minTickGap={24}
        tickFormatter={byTrade ? formatCount : props.isOneDay ? clockLabel : timeLabel}
        tick={TICK}
        tickMargin={8}
        tickLine={false}
        axisLine={false}
      />
      <YAxis
        width={Math.max(60, ...amounts.map((amount) => 14 + 7.5 * amountLabel(amount).length))}
        ticks={amounts}
        interval={0}
        domain={[amounts[0] ?? 0, amounts.at(-1) ?? 1]}
        tickFormatter={amountLabel}
        tick={TICK}
        tickLine={false}
        axisLine={false}
      />
      <ReferenceLine y={0} stroke="var(--mantine-color-dimmed)" strokeOpacity={0.6} />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--mantine-color-dimmed)' }}
        content={({ payload }) => {
          const point: Point | undefined = payload[0]?.payload
          return (
            point && (
              <Paper withBorder shadow="sm" px="sm" py={6}>
                <SmallPrint>
                  {dotted([
                    byTrade && `Closing ${formatCount(point.step)}`,
                    !(byTrade && beside) && formatMoment(point.at, zone),
                  ])}
                </SmallPrint>
                <Strong>
                  {name && `${name}: `}
                  <Amount unit={unit} value={point.total ?? null} />
                </Strong>
                {beside && (
                  <Text size="sm">
                    {besideName}: <Amount unit={unit} value={point.other ?? null} />
                  </Text>
                )}
              </Paper>
            )
          )
        }}
      />
      <Area
        dataKey="total"
        type={byTrade ? 'linear' : 'stepAfter'}
        baseValue={0}
        stroke={color}
        strokeWidth={1.75}
        fill={color}
        fillOpacity={0.1}
        dot={points.length < 4}
        isAnimationActive={false}
      />
      {beside && (
        <Area
          dataKey="other"
          type={byTrade ? 'linear' : 'stepAfter'}
          stroke="var(--mantine-color-text)"
          strokeWidth={1.5}
          strokeDasharray="5 3"
          fill="none"
          dot={false}
          isAnimationActive={false}
        />
      )}
    </AreaChart>
  )
}
