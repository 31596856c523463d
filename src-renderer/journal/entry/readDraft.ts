import type { Account } from '#shared/journal/accounts/account.ts'
import { plannedReward } from '#shared/journal/fields/distances.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Contract } from '#shared/journal/instruments/catalogue.ts'
import { contractOf, instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { isImplausibleRate } from '#shared/journal/instruments/usualRates.ts'
import { subtract, type Decimal } from '#shared/platform/money/decimal.ts'
import { readTypedAmount, readTypedQuantity } from '#shared/platform/money/notation.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { figuresOf, isFarFrom, stopIsOnWrongSide, type Figures } from '#shared/journal/trades/figures.ts'
import {
  lossAtStop,
  manualFacts,
  ratePair,
  type TypedClosing,
  type TypedTrade,
} from '#shared/journal/trades/manual.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import type { ClosingDraft, NotesDraft, TradeDraft } from './draft.ts'
import { FieldReader } from './fieldReader.ts'

export interface DraftSetting {
  account: Pick<Account, 'id' | 'currency' | 'contracts'>
  zone: string

  /** Instants that the trade already has. Left as they are, they survive the repeated autumn hour. */
  heldTimes?: number[]
}

/** All that a form shows about its draft. */
export interface Reading {
  /** By field; a closing's are named `closings.0.price`. */
  errors: Record<string, string>
  notes: Notes
  /** Once there is a symbol, an entry price and a size. */
  trade?: TypedTrade
  /** Where each of its closings stands in the draft, which may have blank ones too. */
  closingPlaces?: number[]
  /** By closing of the draft: the lots that were open just before it. */
  openBefore?: Decimal[]
  /** Why the trade cannot be saved as it stands. */
  problem?: string
  facts?: Facts
  figures?: Figures
  contract?: Contract
  ratePair?: string
  riskAtStop?: Decimal
  plannedR?: number
  stopWarning?: string
  targetWarning?: string
  /** By closing: an exit so far from the entry that it is more likely a slip of the hand. */
  exitWarnings?: (string | undefined)[]
}

function readNoteFields(fields: FieldReader, draft: NotesDraft): Notes {
  return {
    initialStop: fields.price('stop', draft.stop),
    risk: fields.number('risk', draft.risk, readTypedAmount),
    rationale: draft.rationale.trim() === '' ? undefined : draft.rationale,
    emotion: draft.emotion || undefined,
  }
}

function stopWarningFor(
  side: Facts['side'],
  entry: Decimal | undefined,
  stop: Decimal | undefined,
): string | undefined {
  if (!side || entry === undefined || stop === undefined || !stopIsOnWrongSide(side, entry, stop))
    return undefined
  return `The stop is on the wrong side: a ${side.toLowerCase()} trade's stop goes ${side === 'LONG' ? 'below' : 'above'} its entry.`
}

/** For an imported trade, whose facts are the broker's. */
export function readNotesDraft(draft: NotesDraft, facts: Facts): Reading {
  const fields = new FieldReader(facts.symbol)
  const notes = readNoteFields(fields, draft)
  const stopWarning = stopWarningFor(facts.side, facts.openPrice, notes.initialStop)
  return { errors: fields.errors, notes, facts, figures: figuresOf(facts, notes), stopWarning }
}

function readClosings(
  fields: FieldReader,
  draft: TradeDraft,
  lots: Decimal,
  usualTime: string,
  setting: DraftSetting,
) {
  const closings: TypedClosing[] = []
  const places: number[] = []
  const openBefore: Decimal[] = []
  let open = lots
  for (const [index, typed] of draft.closings.entries()) {
    openBefore.push(open)
    const name = (field: keyof ClosingDraft) => `closings.${index}.${field}`
    const closing = {
      time: fields.time(name('time'), typed.time, setting) ?? usualTime,
      lots: fields.quantity(name('lots'), typed.lots) ?? open,
      price: fields.price(name('price'), typed.price),
      rate: fields.quantity(name('rate'), typed.rate),
      commission: fields.signedAmount(name('commission'), typed.commission),
      swap: fields.signedAmount(name('swap'), typed.swap),
      net: fields.signedAmount(name('net'), typed.net),
    }
    // The rate alone closes nothing: it also prices the stop of an open trade.
    const { rate: _, ...rest } = typed
    const stated = draft.outcome !== 'PENDING' && index === draft.closings.length - 1
    if (!stated && Object.values(rest).every((text) => text.trim() === '')) continue
    if (Number(closing.lots) <= 0) fields.errors[name('lots')] = 'Nothing is left to close'
    closings.push(closing)
    places.push(index)
    open = subtract(open, closing.lots)
  }
  return { closings, places, openBefore }
}

export function readDraft(draft: TradeDraft, setting: DraftSetting): Reading {
  const { account } = setting
  const now = Date.now()
  const fields = new FieldReader(draft.symbol)
  const notes = readNoteFields(fields, draft)
  const typed = draft.symbol.trim()
  const symbol = instrumentOf(typed) === typed.toUpperCase() ? typed.toUpperCase() : typed
  const [openPrice, lots] = [fields.price('entry', draft.entry), fields.quantity('lots', draft.lots)]
  const target = fields.price('target', draft.target)
  const size = fields.number('contractSize', draft.contractSize, readTypedAmount)
  const contract = size
    ? { size, currency: draft.contractCurrency || account.currency }
    : contractOf(symbol, account.contracts)
  const openTime = fields.time('openedAt', draft.openedAt, setting) ?? utcTime(now)
  // A trade entered afterwards with no closing time belongs to the day that it opened, not to today.
  const { closings, places, openBefore } = readClosings(
    fields,
    draft,
    lots ?? '1',
    setting.heldTimes ? utcTime(now) : openTime,
    setting,
  )

  const targetIsWrong = openPrice && target && !stopIsOnWrongSide(draft.side, openPrice, target)
  const reading: Reading = {
    errors: fields.errors,
    notes,
    contract,
    exitWarnings: draft.closings.map(({ price }) =>
      isFarFrom(openPrice, new FieldReader(symbol).price('', price))
        ? 'This is very far from the entry price. Check both.'
        : undefined,
    ),
    ratePair: contract && ratePair(symbol, contract, account.currency),
    stopWarning: stopWarningFor(draft.side, openPrice, notes.initialStop),
    targetWarning: targetIsWrong ? 'The target is on the losing side of the entry.' : undefined,
  }
  if (!symbol || !openPrice || !lots) return reading

  const outcome = draft.outcome === 'PENDING' ? undefined : draft.outcome
  const trade = {
    account: account.id,
    symbol,
    side: draft.side,
    lots,
    openTime,
    openPrice,
    target,
    outcome,
    contract,
    closings,
  }
  const rate = readTypedQuantity(draft.closings.at(-1)?.rate ?? '')
  const stop = notes.initialStop
  reading.trade = trade
  reading.closingPlaces = places
  reading.openBefore = openBefore
  const isRateOff = reading.ratePair && rate && isImplausibleRate(reading.ratePair, rate)
  if (stop && !isRateOff)
    reading.riskAtStop = lossAtStop(trade, { price: stop, lots, rate }, account.currency)
  reading.plannedR = plannedReward(trade, stop)
  try {
    const facts = manualFacts(trade, account.currency)
    return { ...reading, facts, figures: figuresOf(facts, notes) }
  } catch (error) {
    if (!(error instanceof PipbookError)) throw error
    return { ...reading, problem: error.message }
  }
}

/** What stops a save, or undefined. */
export function obstacle({ errors, problem }: Reading): string | undefined {
  return Object.keys(errors).length > 0 ? 'Please correct the marked fields.' : problem
}
