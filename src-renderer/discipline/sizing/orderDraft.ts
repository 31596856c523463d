import type { SizingInputs } from '#shared/discipline/sizing/calls.ts'
import { plannedReward } from '#shared/journal/fields/distances.ts'
import type { Input } from '#shared/platform/api/call.ts'
import { lotSize, type Size } from '#shared/discipline/sizing/lotSize.ts'
import { sideOf } from '#shared/discipline/sizing/plan.ts'
import {
  contractIn,
  specOf,
  worthAt,
  type Given,
  type Market,
  type Needs,
} from '#shared/sources/prices/pricing.ts'
import { rateQuestion } from '#shared/journal/instruments/usualRates.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { inMoney } from '#shared/discipline/limits/rules.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { RULE_PREFIX } from '#shared/journal/fields/notes.ts'
import { FieldReader } from '../../journal/entry/fieldReader.ts'
import { readAmount, type AmountDraft } from '../limits/AmountField.tsx'

/** The companion's text as typed. */
export interface OrderDraft {
  account: string
  /** The accounts that take the same trades. It counts while `account` is one of them. */
  together: string[]
  symbol: string
  /** The last one typed, for an account that has none in `risks`. */
  risk: AmountDraft
  entry: string
  stop: string
  target: string
  /** These five are by account. */
  risks: Record<string, AmountDraft>
  contractSizes: Record<string, string>
  contractCurrencies: Record<string, string>
  commissions: Record<string, string>
  lotSteps: Record<string, string>
  /** By `rateKey`. */
  rates: Record<string, string>
  /** Those that were doubted, and that the trader stood by. */
  confirmedRates: Record<string, Decimal>
  /** The day on which the trader agreed to keep a news window without a calendar. */
  watchesNewsOn: string
  /** The trader has asked to give the lot step and the contract. */
  adjusts: boolean
  setup: string
  /** By setup, and then by the rule's field on a trade. */
  answers: Record<string, Record<string, boolean>>
  emotion: string
  rationale: string
}

/** What a saved plan clears. The prices stay, since the size has yet to be typed into the terminal. */
export const BLANK_PLAN = { setup: '', answers: {}, emotion: '', rationale: '' }

export const today = () => new Date().toDateString()

/** A rate is asked for afresh each day. */
export const rateKey = (pair: string) => `${pair} ${today()}`

export function blankOrder(): OrderDraft {
  return {
    ...BLANK_PLAN,
    account: '',
    symbol: '',
    entry: '',
    stop: '',
    target: '',
    rates: {},
    confirmedRates: {},
    risk: { text: '1', unit: 'percent' },
    commissions: {},
    lotSteps: {},
    watchesNewsOn: '',
    adjusts: false,
    contractSizes: {},
    contractCurrencies: {},
    risks: {},
    together: [],
  }
}

export const riskOf = ({ risks, risk }: OrderDraft, account: string) => risks[account] ?? risk

export const copyingFrom = ({ together }: OrderDraft, account: string) =>
  together.includes(account) ? together : []

/** It counts while the field is blank. */
export const usualCommission = (symbol: string, { commissions }: Market) =>
  commissions?.[instrumentOf(symbol.trim())]

export interface OrderReading {
  errors: Record<string, string>
  given: Given
  commission: Decimal
  asksContract: boolean
  /** What the contract's fields stand for while they are blank. Undefined while they are hidden. */
  usualContract?: { size: Decimal; currency: string }
  /** The pair whose rate the trader must give. */
  asksRate?: string
  /** There is no size until the trader corrects this rate, or stands by it. */
  doubtedRate?: { key: string; value: Decimal; question: string }
  sized?: { size: Size; entry: Decimal; stop: Decimal; target?: Decimal; reward?: number }
}

function doubtOf(pair: string, value: Decimal, draft: OrderDraft): OrderReading['doubtedRate'] {
  const [key, question] = [rateKey(pair), rateQuestion(pair, value)]
  return question && draft.confirmedRates[key] !== value ? { key, value, question } : undefined
}

const lacking = (worth: ReturnType<typeof worthAt>): Needs | undefined =>
  'needs' in worth ? worth : undefined

export function readOrder(draft: OrderDraft, { account, market, funds, status }: SizingInputs): OrderReading {
  const symbol = draft.symbol.trim()
  const reader = new FieldReader(symbol)
  const { errors } = reader
  const needs = (given: Given) => (symbol ? lacking(worthAt(symbol, '1', market, given)) : undefined)

  const asksContract = needs({})?.needs === 'contract'
  const [typedSize = '', typedCurrency] = [draft.contractSizes[account], draft.contractCurrencies[account]]
  const canAdjust = (draft.adjusts || typedSize || typedCurrency) && !specOf(symbol, market.symbols)
  const usualContract = asksContract
    ? { size: '', currency: market.currency }
    : canAdjust
      ? contractIn(symbol, market)
      : undefined
  const size =
    usualContract && (reader.number('contractSize', typedSize, readTypedAmount) ?? usualContract.size)
  const contract = size ? { size, currency: typedCurrency || usualContract.currency } : undefined
  const missing = needs({ contract })
  const asksRate = missing?.needs === 'rate' ? missing.pair : undefined
  const value = asksRate && reader.quantity('rate', draft.rates[rateKey(asksRate)] ?? '')
  const rate = asksRate && value ? { pair: asksRate, value } : undefined
  const doubtedRate = rate && doubtOf(rate.pair, rate.value, draft)
  const given = { contract, rate: doubtedRate ? undefined : rate }

  const [entry, stop] = [reader.price('entry', draft.entry), reader.price('stop', draft.stop)]
  if (entry !== undefined && Number(entry) === Number(stop)) errors.stop = 'Same as the entry'
  // Traders type a commission with or without its minus. It is a cost either way.
  const commission =
    reader.signedAmount('commission', draft.commissions[account] ?? '')?.replace('-', '') ??
    usualCommission(symbol, market) ??
    '0'
  const lotStep = reader.quantity('lotStep', draft.lotSteps[account] ?? '')
  const chosen = readAmount(reader, 'risk', riskOf(draft, account))
  if (chosen?.unit === 'percent' && funds.balance === undefined)
    errors.risk = `No balance is known. Give the risk in ${market.currency}.`
  const reading = { errors, given, commission, asksContract, usualContract, asksRate, doubtedRate }
  const isSound = Object.keys(errors).length === 0
  // A target has no part in the size, so a slip in it does not hide one.
  const target = reader.price('target', draft.target)
  if (!isSound || !symbol || !chosen || entry === undefined || stop === undefined) return reading

  const reward = plannedReward({ side: sideOf({ entry, stop }), openPrice: entry, target }, stop)
  if (target !== undefined && reward === undefined) errors.target = 'On the wrong side'
  const risk = inMoney(chosen, funds.balance ?? '0', market.currency)
  const watchesNews = draft.watchesNewsOn === today()
  const answer = lotSize(
    { symbol, entry, stop, risk, commission, lotStep, watchesNews, ...given },
    market,
    status,
  )
  return 'needs' in answer ? reading : { ...reading, sized: { size: answer, entry, stop, target, reward } }
}

export function answersOf({ answers, setup }: OrderDraft): Record<string, boolean> {
  return (Object.hasOwn(answers, setup) && answers[setup]) || {}
}

/** The plan to save, or why there is none. */
export function planOf(
  draft: OrderDraft,
  { sized, errors }: OrderReading,
  account: string,
): Input<'companion.savePlan'> | string {
  if (Object.keys(errors).length > 0) return 'Correct the marked field first.'
  if (!sized) return 'A plan needs a lot size. Fill in the fields above it.'
  const { size, entry, stop, target } = sized
  if (size.loss === '0') return 'There is no size to plan. What you typed is kept.'
  const checklist = Object.entries(answersOf(draft)).map(([field, kept]) => ({
    rule: field.slice(RULE_PREFIX.length),
    kept,
  }))
  return {
    account,
    symbol: draft.symbol,
    entry,
    stop,
    target,
    lots: size.lots,
    risk: size.loss,
    setup: draft.setup || undefined,
    checklist,
    emotion: draft.emotion || undefined,
    rationale: draft.rationale || undefined,
  }
}
