// Figures that can be saved, but that look like slips. The trader is asked about each before saving.
import { priceQuestion } from '#shared/journal/instruments/usualPrices.ts'
import { rateQuestion } from '#shared/journal/instruments/usualRates.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { negate, subtract, type Decimal } from '#shared/platform/money/decimal.ts'
import type { Closing, Facts, Outcome } from '#shared/journal/trades/facts.ts'
import { closingNet, isClosed, isFarFrom, openLots } from '#shared/journal/trades/figures.ts'
import { bookClosing } from '#shared/journal/trades/manual.ts'
import { formatLots, priceFormat } from '../figures/prices.ts'
import { withClosing, type TradeDraft } from './draft.ts'
import { amountText } from '../figures/amountText.ts'
import type { Reading } from './readDraft.ts'

export interface Doubt {
  question: string
  /** The correction that is most likely meant. Without one, the trader changes the form. */
  fix?: { label: string; changes: Partial<TradeDraft> }
  /** The label of the answer that saves the figures as typed. */
  keep: string
}

export interface Form {
  draft: TradeDraft
  reading: Reading
  currency: string
}

const SIGNS: Record<Outcome, number> = { WIN: 1, LOSS: -1, BREAKEVEN: 0 }
const signOf = (amount: Decimal) => Math.sign(Number(amount))
const resultOf = (net: Decimal) => ['a loss', 'a breakeven', 'a win'][signOf(net) + 1]

/** Whether the move from entry to exit is against the net, with no typed cost to account for it. */
function pricesDeny(net: Decimal, closing: Closing, { side, openPrice = '0' }: Facts): boolean {
  if (closing.price === undefined) return false
  const move = signOf(subtract(closing.price, openPrice)) * (side === 'LONG' ? 1 : -1)
  const afterCosts = closingNet({ ...closing, net: undefined })
  return move * signOf(net) < 0 && (afterCosts === undefined || signOf(afterCosts) !== signOf(net))
}

function netDoubt({ draft, currency }: Form, facts: Facts, closing: Closing, index: number): Doubt[] {
  const net = closingNet(closing)
  if (net === undefined) return []
  const money = (amount: Decimal) => formatMoney(amount, currency, { signed: true })
  const price = priceFormat(facts)
  const outcome = draft.closings.length === 1 && draft.outcome !== 'PENDING' ? draft.outcome : undefined
  const prices = `A ${draft.side.toLowerCase()} from ${price(facts.openPrice)} to ${price(closing.price)}`
  const keep = `Save as ${resultOf(net)} of ${money(net)}`
  const fix = {
    label: `Save as ${resultOf(negate(net))} of ${money(negate(net))}`,
    changes: { ...withClosing(draft, index, { net: amountText(negate(net)) }), outcome: 'PENDING' as const },
  }
  if (outcome && SIGNS[outcome] !== signOf(net)) {
    const isTyped = closing.net !== undefined
    const question = isTyped
      ? `You chose ${outcome}, but a net of ${money(net)} is ${resultOf(net)}. Which is right?`
      : `You chose ${outcome}. ${prices} nets ${money(net)}. Are the direction and the prices right?`
    return [{ question, keep, fix: isTyped && SIGNS[outcome] * signOf(net) < 0 ? fix : undefined }]
  }
  if (closing.net === undefined || !pricesDeny(net, closing, facts)) return []
  const moved = signOf(net) > 0 ? 'loses' : 'gains'
  return [{ question: `${prices} ${moved}, but the net is ${money(net)}. Which is right?`, fix, keep }]
}

function netDoubts(form: Form): Doubt[] {
  const { trade, facts, closingPlaces = [] } = form.reading
  if (!trade || !facts) return []
  return trade.closings.flatMap((typed, index) =>
    netDoubt(form, facts, bookClosing(trade, typed, form.currency), closingPlaces[index] ?? index),
  )
}

/** Prices and rates so far off that they are more likely slips of the hand. */
function slipDoubts({ reading: { facts, ratePair } }: Form): Doubt[] {
  if (!facts) return []
  const shown = priceFormat(facts)
  const ofEntry = facts.openPrice && priceQuestion(facts.symbol, facts.openPrice)
  const ofClosings = facts.closings.flatMap(({ price, rate }) => [
    isFarFrom(facts.openPrice, price) &&
      `An exit of ${shown(price)} is very far from the entry of ${shown(facts.openPrice)}. Are both right?`,
    ratePair && rate && rateQuestion(ratePair, rate),
  ])
  return [ofEntry, ...ofClosings].flatMap((question) =>
    question ? [{ question, keep: 'Yes, save it' }] : [],
  )
}

/** A corrected size leaves behind what was worked out from the old one. */
function sizeDoubts({ draft, reading, currency }: Form, before: Reading): Doubt[] {
  const { facts, riskAtStop, notes } = reading
  if (!facts || !before.facts || facts.lots === before.facts.lots) return []
  const doubts: Doubt[] = []
  if (isClosed(before.facts) && !isClosed(facts) && facts.closings.length > 0) {
    const open = formatLots(openLots(facts))
    const last = reading.closingPlaces?.at(-1) ?? 0
    doubts.push({
      question: `This trade was closed, and its new size leaves ${open} lots open. Did they close too?`,
      fix: { label: 'Add them to the last closing', changes: withClosing(draft, last, { lots: '' }) },
      keep: 'Leave them open',
    })
  }
  const { risk } = notes
  if (risk && riskAtStop && risk === before.riskAtStop && risk !== riskAtStop) {
    const [was, is] = [risk, riskAtStop].map((amount) => formatMoney(amount, currency))
    doubts.push({
      question: `The risk of ${was} is for the old size. The new one loses ${is} at the stop. Which did you risk?`,
      fix: { label: `Save with a risk of ${is}`, changes: { risk: amountText(riskAtStop) } },
      keep: `Keep ${was}`,
    })
  }
  return doubts
}

/** `saved` is the trade before an edit. What it already held is not asked about again. */
export function doubtsAbout(form: Form, saved?: Form): Doubt[] {
  if (!saved) return [...slipDoubts(form), ...netDoubts(form)]
  const known = doubtsAbout(saved).map(({ question }) => question)
  const fresh = doubtsAbout(form).filter(({ question }) => !known.includes(question))
  return [...sizeDoubts(form, saved.reading), ...fresh]
}
