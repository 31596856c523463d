import { Paper, Text } from '@mantine/core'
import { Area, AreaChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts'
import { formatMoney } from '../../src-shared/money/currency.ts'
import type { CurvePoint } from '../../src-shared/statistics/curve.ts'
import { DAY, wallText } from '../../src-shared/time/zones.ts'
import { axisTicks } from '../ui/axisTicks.ts'
import { Pnl, RMultiple } from '../ui/Figures.tsx'
import { formatDay, formatMoment } from '../ui/format.ts'

interface Props {
  points: CurvePoint[]
  /** Without one, the curve is in R. */
  currency?: string
  zone: string
  height: number
  onPickDay(day: string): void
}

const TICK = { fill: 'var(--mantine-color-dimmed)', fontSize: 12 }

export default function EquityChart({ points, currency, zone, height, onPickDay }: Props) {
  const [first = 0, last = 0] = [points[0]?.at, points.at(-1)?.at]
  const ticks = [...new Set([0, 1, 2, 3, 4].map((step) => Math.round(first + ((last - first) * step) / 4)))]
  const amounts = axisTicks(points.map((point) => point.total))
  const timeLabel = (at: number) =>
    last - first < 5 * DAY ? formatMoment(at, zone) : formatDay(wallText(zone, at))
  const amountLabel = (value: number) =>
    currency ? formatMoney(value, currency).replace(/\.0+$/, '') : `${value}R`

  return (
    <AreaChart
      responsive
      data={points}
      style={{ width: '100%', height, cursor: 'pointer' }}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      aria-label="Running net result"
      onClick={({ activeLabel }) =>
        activeLabel !== undefined && onPickDay(wallText(zone, Number(activeLabel)).slice(0, 10))
      }
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        dataKey="at"
        type="number"
        domain={[first, last]}
        ticks={ticks}
        interval="preserveStartEnd"
        minTickGap={24}
        tickFormatter={timeLabel}
        tick={TICK}
        tickMargin={8}
        tickLine={false}
        axisLine={false}
      />
      <YAxis
        width="auto"
        ticks={amounts}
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
          const point: CurvePoint | undefined = payload[0]?.payload
          return (
            point && (
              <Paper withBorder shadow="sm" px="sm" py={6}>
                <Text size="xs" c="dimmed">
                  {formatMoment(point.at, zone)}
                </Text>
                <Text size="sm" fw={600}>
                  {currency ? (
                    <Pnl amount={point.total} currency={currency} />
                  ) : (
                    <RMultiple r={point.total} />
                  )}
                </Text>
              </Paper>
            )
          )
        }}
      />
      <Area
        dataKey="total"
        type="stepAfter"
        baseValue={0}
        stroke="var(--accent)"
        strokeWidth={1.75}
        fill="var(--accent)"
        fillOpacity={0.1}
        dot={points.length < 4}
        isAnimationActive={false}
      />
    </AreaChart>
  )
}
