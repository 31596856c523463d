import { useMemo } from 'react'
import type { MissedView } from '#shared/discipline/missed/calls.ts'
import { directionOf } from '#shared/discipline/missed/missed.ts'
import { HOUR } from '#shared/platform/time/zones.ts'
import type { Mark, Tone } from '../../sources/chart/marks.ts'
import { PriceChart } from '../../sources/chart/PriceChart.tsx'
import { describeMissed } from './describeMissed.ts'

function marksOf(missed: MissedView, to: number): Mark[] {
  const { filled, closed, r = 0 } = missed.outcome
  const level = (label: string, price: string | undefined, tone: Tone): Mark[] =>
    price
      ? [{ kind: 'level', from: missed.at, to, price: Number(price), label, tone, fits: true, onAxis: true }]
      : []
  const marks = [
    ...level('Entry', missed.entry, 'accent'),
    ...level('Stop', missed.stop, 'caution'),
    ...level('Target', missed.target, 'dimmed'),
  ]
  const shape = directionOf(missed) > 0 ? 'up' : 'down'
  if (filled) marks.push({ kind: 'point', ...filled, shape, tone: 'accent', label: 'Would fill' })
  if (filled && closed)
    marks.push(
      { kind: 'path', points: [filled, closed], dashed: true, tone: r > 0 ? 'gain' : 'loss' },
      { kind: 'point', ...closed, shape: 'ring', tone: 'text', label: 'Would close', fits: true },
    )
  return marks
}

export function MissedChart({ missed }: { missed: MissedView }) {
  const { account, barSymbol, at, outcome } = missed
  const to = outcome.closed?.at ?? (outcome.filled?.at ?? at) + 4 * HOUR
  const marks = useMemo(() => marksOf(missed, to), [missed, to])
  const label = `Chart of the missed ${describeMissed(missed)}`
  return <PriceChart symbol={barSymbol} from={at} {...{ account, to, marks, label }} />
}
