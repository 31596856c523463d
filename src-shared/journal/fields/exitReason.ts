// Why a position was closed, as its source tells it. Prices alone never make a stop or a target of it.
import type { ClosingReason, ReadableTrade } from './field.ts'

export const EXIT_REASONS = ['stop', 'target', 'stopOut', 'manual', 'unknown'] as const
export type ExitReason = (typeof EXIT_REASONS)[number]
type Stated = Exclude<ExitReason, 'unknown'>

/** What a server adds to a comment: `[sl]`, `[tp 1.0850]`, `so: 19.8%/120.5/608.0`, `Filled SL`. */
const MARKS: [Stated, RegExp][] = [
  ['stopOut', /\[so[\] :].*|\bso:\s*-?\d.*|^so -?[\d.]+%.*|\[stop ?out.*/i],
  ['stop', /\[sl( [\d.]+)?\]|^filled sl$/i],
  ['target', /\[tp( [\d.]+)?\]|^filled tp$/i],
]

/** A cell that holds nothing but a reason, without its spaces and figures. */
const WORDS: [Stated, RegExp][] = [
  ['stopOut', /^(so|stopout|margincall|margincloseout|liquidat(ion|ed))$/],
  ['stop', /^(hit)?(sl|stop|stoploss|stopped(out)?|trailing(stop|sl))(hit|order)?$/],
  ['target', /^(hit)?(tp|target|takeprofit|profittarget)(hit|order)?$/],
  [
    'manual',
    /^(manual(ly)?(close|closed|exit)?|closedmanually|byhand|user|client|mobile|web|expert|market)$/,
  ],
]

const firstMatch = (patterns: [Stated, RegExp][], text: string) =>
  patterns.find(([, pattern]) => pattern.test(text))?.[0]

/** `SL`, `Take profit`, `STOP_LOSS`, `DEAL_REASON_SO`. */
export function reasonNamed(cell = ''): Stated | undefined {
  return (
    firstMatch(WORDS, cell.toLowerCase().replace(/^deal_reason|[^\p{L}]/gu, '')) ?? firstMatch(MARKS, cell)
  )
}

/** For the comment that a closing has in MetaTrader. Its tester writes `sl 1.0850`, with no brackets. */
export function reasonInComment(comment = ''): ClosingReason | undefined {
  if (/^end of test$/i.test(comment)) return undefined
  return firstMatch(MARKS, comment.replace(/^[st][lp] \d+\.\d+$/, '[$&]')) ?? 'unmarked'
}

type Told = Pick<ReadableTrade, 'source' | 'facts'>

/** A table's comment may be its column of reasons. In a terminal, "TP" is a name that an EA gave to its order. */
function reasonOfComment({ source, facts: { comment } }: Told): Stated | undefined {
  return (comment && (source === 'table' ? reasonNamed(comment) : firstMatch(MARKS, comment))) || undefined
}

function isAtStopOrTarget({ side, lastStop, target }: Told['facts'], price: string | undefined): boolean {
  const beyond = (level: string | undefined) => (Number(price) - Number(level)) * (side === 'SHORT' ? -1 : 1)
  return beyond(lastStop) <= 0 || beyond(target) >= 0
}

/** By the last closing. */
export function exitReasonOf(trade: Told): ExitReason {
  const { reason, price } = trade.facts.closings.at(-1) ?? {}
  if (reason !== 'unmarked') return reason ?? reasonOfComment(trade) ?? 'unknown'
  // Some brokers mark nothing, so a closing that the stop or target could have made stays in doubt.
  return isAtStopOrTarget(trade.facts, price) ? 'unknown' : 'manual'
}

/** The comment that the order was given, without what the broker added to it. */
export function eaCommentOf(trade: Told): string | undefined {
  const { comment } = trade.facts
  if (!comment || /^(close hedge by #|partial close$)/i.test(comment)) return undefined
  if (trade.source === 'table' && !firstMatch(MARKS, comment) && reasonNamed(comment)) return undefined
  return MARKS.reduce((rest, [, mark]) => rest.replace(mark, ''), comment).trim() || undefined
}

/** 0 stands for a trade that no EA made. */
export function magicNumber(written: string | number | null | undefined): string | undefined {
  return /^-?[1-9]\d*$/.test(`${written}`) ? `${written}` : undefined
}
