import type { TradeView } from '#shared/journal/trades/calls.ts'
import { versionsOf } from '#shared/journal/fields/fields.ts'
import { costsThousands } from '#shared/journal/instruments/catalogue.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import type { Facts, Result, Side } from '#shared/journal/trades/facts.ts'
import { amountText } from '../figures/amountText.ts'
import { priceFormat } from '../figures/prices.ts'
import { NO_CHOICE, type AccountChoice } from './accountChoices.ts'

// A draft is a form's text exactly as typed. Times are wall times in the display zone.

export interface ClosingDraft {
  price: string
  /** Blank for all that is still open. */
  lots: string
  time: string
  commission: string
  swap: string
  net: string
  rate: string
}

export interface NotesDraft {
  stop: string
  risk: string
  rationale: string
  emotion: string
}

export interface TradeDraft extends NotesDraft, AccountChoice {
  symbol: string
  side: Side
  entry: string
  target: string
  lots: string
  openedAt: string
  outcome: Result
  /** Blank for the account's own, or the one that Pipbook ships. */
  contractSize: string
  contractCurrency: string
  closings: ClosingDraft[]
}

export const BLANK_CLOSING: ClosingDraft = {
  price: '',
  lots: '',
  time: '',
  commission: '',
  swap: '',
  net: '',
  rate: '',
}

export function blankDraft(): TradeDraft {
  return {
    ...NO_CHOICE,
    symbol: '',
    side: 'LONG',
    entry: '',
    stop: '',
    target: '',
    lots: '',
    risk: '',
    openedAt: '',
    outcome: 'PENDING',
    rationale: '',
    emotion: '',
    contractSize: '',
    contractCurrency: '',
    closings: [BLANK_CLOSING],
  }
}

/** How a symbol's prices are typed: in a large one, 42,100 is forty-two thousand. */
export function priceKind(symbol: string): 'price' | 'largePrice' {
  return costsThousands(instrumentOf(symbol)) ? 'largePrice' : 'price'
}

export function withClosing(
  { closings }: TradeDraft,
  index: number,
  changes: Partial<ClosingDraft>,
): Pick<TradeDraft, 'closings'> {
  return { closings: closings.with(index, { ...BLANK_CLOSING, ...closings[index], ...changes }) }
}

/** A rate belongs to one pair, so it goes when the symbol or the account's currency changes. */
export function withoutRates({ closings }: TradeDraft): Pick<TradeDraft, 'closings'> {
  return { closings: closings.map((closing) => ({ ...closing, rate: '' })) }
}

/** A price as a field shows it, so that it is read back the same. */
export function asTypedPrice(symbol: string, price: Decimal | undefined = ''): string {
  return priceKind(symbol) === 'price' ? price : amountText(price)
}

export function priceText(facts: Facts, price: Decimal | undefined): string {
  return asTypedPrice(facts.symbol, price && priceFormat(facts)(price))
}

export function draftOf(
  { facts, notes, otherTexts, openedAt, closingTimes, currency }: TradeView,
  zone: string,
): TradeDraft {
  return {
    account: facts.account,
    currency,
    symbol: facts.symbol,
    side: facts.side ?? 'LONG',
    entry: priceText(facts, facts.openPrice),
    stop: priceText(facts, notes.initialStop),
    target: priceText(facts, facts.target),
    lots: facts.lots,
    risk: amountText(notes.risk),
    openedAt: wallText(zone, openedAt),
    outcome: facts.outcome ?? 'PENDING',
    // Versions written at the same time are put together, for the trader to keep what they want of each.
    rationale: versionsOf({ notes, otherTexts }, 'rationale').join('\n\n'),
    emotion: notes.emotion ?? '',
    contractSize: amountText(facts.contract?.size),
    contractCurrency: facts.contract?.currency ?? '',
    closings: facts.closings.map((closing, index) => ({
      price: priceText(facts, closing.price),
      // The one closing of a whole position follows a correction of its size.
      lots: closing.lots === facts.lots ? '' : closing.lots,
      time: wallText(zone, closingTimes[index] ?? openedAt),
      commission: amountText(closing.commission?.replace('-', '')),
      swap: amountText(closing.swap),
      net: amountText(closing.net),
      rate: closing.rate ?? '',
    })),
  }
}
