// The market's own landmarks, drawn behind whatever a chart is about.
import { SESSIONS, type SessionHours } from '#shared/journal/settings/sessionHours.ts'
import { DAY, fromWall, HOUR, MINUTE, toWall } from '#shared/platform/time/zones.ts'
import type { Candle, DayRange } from '#shared/sources/chart/candles.ts'
import type { Mark } from './marks.ts'

/** One for each of SESSIONS. */
const STRENGTHS = [0, 0.04, 0.085, 0.04]

/** A band for each run of candles in one session. Longer candles than an hour's straddle them. */
export function sessionBands(
  candles: readonly Candle[],
  length: number,
  { zone, starts }: SessionHours,
): Mark[] {
  if (length > HOUR) return []
  const offsets = starts.map((start) => Number(start.slice(0, 2)) * HOUR + Number(start.slice(3)) * MINUTE)
  const bands: (Mark & { kind: 'box' })[] = []
  let began: number | undefined
  for (const { at } of candles) {
    const wall = toWall(zone, at)
    const since = offsets.map((offset) => (wall - offset) % DAY)
    const session = since.indexOf(Math.min(...since))
    const [start, last] = [fromWall(zone, wall - Math.min(...since)), bands.at(-1)]
    if (last && start === began) last.to = at
    else
      bands.push({
        kind: 'box',
        from: at,
        to: at,
        tone: 'dimmed',
        label: length < HOUR ? SESSIONS[session] : undefined,
        strength: STRENGTHS[session],
      })
    began = start
  }
  return bands
}

export function previousDayLevels(day: DayRange | undefined): Mark[] {
  if (!day) return []
  const level = { kind: 'level', from: day.knownAt, tone: 'dimmed', dashed: true } as const
  return [
    { ...level, price: day.high, label: 'Previous day high' },
    { ...level, price: day.low, label: 'Previous day low' },
  ]
}

/** Longer than a night's pause. */
const LONG_GAP = 3 * HOUR

/** Candles either side of missing bars stand together, which would pass for a jump in price. */
export function gapMarks(candles: readonly Candle[], length: number): Mark[] {
  return candles.flatMap(({ at }, index) => {
    const end = (candles[index - 1]?.at ?? at) + length
    if (at - end <= LONG_GAP) return []
    const isWeekend = at - end < 2.5 * DAY && [0, 6].includes(new Date((at + end) / 2).getUTCDay())
    return isWeekend ? [] : { kind: 'moment', at: end, tone: 'dimmed', label: 'No bars' }
  })
}
