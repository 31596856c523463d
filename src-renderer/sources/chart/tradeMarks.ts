// A trade, its idea and the rest of its day, as marks.
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import type { ChartFill, ChartPosition, TradeOnChart } from '#shared/sources/chart/calls.ts'
import { firstStopOf, firstTargetOf } from '#shared/sources/prices/course.ts'
import { formatLots } from '../../journal/figures/prices.ts'
import type { Mark, Tone } from './marks.ts'

/** Closings of a basket in one minute at one price read as one. */
function arrows(fills: ChartFill[], isBuy: boolean, verb: string, tone: Tone): Mark[] {
  const groups = Map.groupBy(fills, ({ at, price }) => `${Math.floor(at / MINUTE)} ${price}`)
  return [...groups.values()].map((group) => {
    const lots = sum(group.map((fill) => fill.lots))
    const [at, price] = [Math.max(...group.map((fill) => fill.at)), group[0]?.price ?? 0]
    const label = lots === '0' ? verb : `${verb} ${formatLots(lots)}`
    return { kind: 'point', at, price, shape: isBuy ? 'up' : 'down', label, tone, fits: true }
  })
}

const toneOf = ({ net }: ChartPosition): Tone =>
  Number(net ?? 0) === 0 ? 'dimmed' : Number(net) > 0 ? 'gain' : 'loss'

/** From its first entry to each closing. Its colour tells the result, so a replay shows it only once that is known. */
function threads(position: ChartPosition): Mark[] {
  const { entries, closings, closedAt } = position
  const [entry] = entries
  if (!entry) return []
  return closings.map((closing) => ({
    kind: 'path',
    points: [entry, closing],
    dashed: true,
    tone: toneOf(position),
    knownAt: closedAt ?? closing.at,
  }))
}

function ideaMarks(idea: ChartPosition[], isLong: boolean): Mark[] {
  // Copies in other accounts have their own lots, which must not be added to this account's.
  return [...Map.groupBy(idea, ({ account }) => account).values()].flatMap((positions, place) => {
    const entries = positions.flatMap((one) => one.entries)
    const closings = positions.flatMap((one) => one.closings)
    const marks = [
      ...arrows(entries, isLong, isLong ? 'Buy' : 'Sell', 'accent'),
      ...arrows(closings, !isLong, 'Close', 'text'),
    ]
    return place === 0
      ? [...marks, ...positions.flatMap(threads)]
      : marks.map((mark) => ({ ...mark, label: undefined }))
  })
}

function otherMarks(other: ChartPosition, instrument: string): Mark[] {
  const { entries, closings, side, openedAt, closedAt, net, currency } = other
  const verb = side === 'SHORT' ? 'sell' : side ? 'buy' : ''
  if (other.instrument !== instrument || entries.length === 0)
    return [{ kind: 'moment', at: openedAt, tone: 'dimmed', label: `${other.instrument} ${verb}` }]
  const result =
    closedAt !== null && net !== undefined ? formatMoney(net, currency, { signed: true }) : undefined
  return [
    ...entries.map(({ at, price }): Mark => ({
      kind: 'point',
      at,
      price,
      shape: side === 'SHORT' ? 'down' : 'up',
      tone: 'dimmed',
    })),
    ...closings.map(({ at, price }, place): Mark => {
      const label = place === closings.length - 1 ? result : undefined
      return { kind: 'point', at, price, shape: 'dot', label, tone: label ? toneOf(other) : 'dimmed' }
    }),
    ...threads(other),
  ]
}

/** Each stop from when it was set until the next, with a gap where it was taken off. */
function stopSteps({ stopMoves, openedAt }: TradeView, end: number): Mark[] {
  return stopMoves.flatMap(({ at, stop }, place) => {
    if (stop === undefined) return []
    const [from, next, price] = [Math.max(at, openedAt), stopMoves[place + 1], Number(stop)]
    const step = next?.stop === undefined ? [] : [{ at: next.at, price: Number(next.stop) }]
    const points = [{ at: from, price }, { at: next?.at ?? end, price }, ...step]
    // In a replay, a bold first stop would tell that it is going to be moved.
    const knownAt = place === 0 ? next?.at : undefined
    return { kind: 'path', points, bold: true, tone: 'caution', fits: true, knownAt }
  })
}

/** The entry, stops and targets, with the risk and the reward shaded. */
function levelMarks(trade: TradeView, end: number, own: ChartPosition | undefined): Mark[] {
  const { facts, stopMoves, openedAt } = trade
  const span = { from: openedAt, to: end }
  const level = (label: string, price: string | undefined, tone: Tone, knownAt?: number): Mark[] =>
    price === undefined
      ? []
      : [{ kind: 'level', ...span, price: Number(price), label, tone, knownAt, fits: true, onAxis: true }]
  const entry = own?.entries[0]?.price ?? Number(facts.openPrice)
  const zone = (price: string | undefined, tone: Tone, knownAt?: number): Mark[] =>
    price === undefined || !entry
      ? []
      : [{ kind: 'box', ...span, prices: [entry, Number(price)], tone, knownAt }]
  const [stop, target] = [firstStopOf(trade), firstTargetOf(trade)]
  const lastStop = facts.lastStop === stop ? undefined : facts.lastStop
  const isAverage = (own?.entries.length ?? 0) > 1
  // A statement has only the last stop and target, and does not say when they were set.
  const targetKnownAt = target?.isLast ? end : undefined
  return [
    ...level(isAverage ? 'Average entry' : 'Entry', facts.openPrice, 'accent', own?.entries.at(-1)?.at),
    ...level('Stop', stop, 'caution'),
    ...level(target?.isLast ? 'Last target' : 'Target', target?.price, 'dimmed', targetKnownAt),
    ...level('Last stop', lastStop, 'caution', end).map((mark) => ({
      ...mark,
      dashed: true,
      from: stopMoves.length > 1 ? end : openedAt,
    })),
    ...level('Last target', facts.target === target?.price ? undefined : facts.target, 'dimmed', end),
    ...(stopMoves.length > 1 ? stopSteps(trade, end) : []),
    ...zone(stop, 'caution'),
    ...zone(target?.price, 'accent', targetKnownAt),
  ]
}

/** `end` is when it closed, or else the present. */
export function tradeMarks(trade: TradeView, { idea, others }: TradeOnChart, end: number): Mark[] {
  return [
    ...ideaMarks(idea, trade.facts.side !== 'SHORT'),
    ...levelMarks(trade, end, idea[0]),
    ...others.flatMap((other) => otherMarks(other, trade.instrument)),
  ]
}
