import { readAccount, type Account } from '#shared/journal/accounts/account.ts'
import { kindByLabels } from '#shared/journal/accounts/kind.ts'
import type { FieldValue } from '#shared/journal/fields/field.ts'
import { NOTES, written } from '#shared/journal/fields/fields.ts'
import { GIVEN_FACTS } from '#shared/journal/fields/givenFacts.ts'
import { withNotesOf } from '#shared/journal/ideas/notes.ts'
import type { OwnNote } from '#shared/journal/ownFields/entries.ts'
import { valuesOf } from '#shared/platform/records/record.ts'
import { describeClock, toInstant, type Time } from '#shared/platform/time/brokerClock.ts'
import type { Span } from '#shared/platform/time/periods.ts'
import type { Closing } from '#shared/journal/trades/facts.ts'
import { closingNet } from '#shared/journal/trades/figures.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { Part } from '#shared/journal/trades/trade.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { viewerInIdeas } from '../../journal/trades/ideaNotes.ts'
import type { Parts } from '../../journal/trades/parts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import {
  isDecision,
  noteCell,
  WORKED_FACTS,
  type RowDetails,
  type SheetColumn,
  type SheetRow,
} from './sheetColumns.ts'

const timeText = (time: Time | undefined) => time?.slice(0, 19).replace('T', ' ')

/** A period that holds only some of a position, and whether the position counts in it. */
interface Cut {
  span: Span
  counts: boolean
}

const rounded = (value: FieldValue | undefined) =>
  typeof value === 'number' ? Number(value.toFixed(4)) : value

/** What is said once of a position. */
function positionCells(trade: TradeView, own: OwnNote[], counts: boolean): SheetRow {
  const { result, r, assumed } = trade
  return {
    Result: counts ? result : 'PART CLOSE',
    R: counts ? noteCell(rounded(r)) : undefined,
    'R assumed from': assumed && { lastStop: 'Last stop', usualRisk: 'Usual risk' }[assumed],
    ...Object.fromEntries(WORKED_FACTS.map(({ heading, read }) => [heading, noteCell(rounded(read(trade)))])),
    ...Object.fromEntries(NOTES.map((note) => [note.heading, noteCell(written(trade, note))])),
    ...Object.fromEntries(own.map((field) => [field.heading, noteCell(field.read(trade))])),
  }
}

function decisionsIn({ fields }: Part['record']): RowDetails['decisions'] {
  const made = Object.entries(fields).filter(([name, { heads }]) => isDecision(name) && heads.length > 0)
  return made.length > 0
    ? Object.fromEntries(made.map(([name, { heads }]) => [name, valuesOf(heads)[0]]))
    : undefined
}

function factCells(
  { record, source, facts }: Part,
  closing: Closing | undefined,
  account: Account,
  more: Pick<RowDetails, 'setUp' | 'fields' | 'outside'>,
): Partial<Record<SheetColumn, string>> {
  const { toTicket, fromTicket, openCosts, outcome, contract, asOf, rebuilt } = facts
  const ownNet = closing?.net !== undefined || undefined
  const details: RowDetails = {
    account: account.id,
    source,
    toTicket,
    fromTicket,
    openCosts,
    outcome,
    contract,
    asOf,
    rebuilt,
    rate: closing?.rate,
    reason: closing?.reason,
    ownNet,
    decisions: decisionsIn(record),
    ...more,
  }
  return {
    Account: account.name,
    Currency: account.currency,
    Ticket: facts.ticket,
    Symbol: facts.symbol,
    Direction: facts.side,
    Lots: facts.lots,
    Opened: timeText(facts.openTime),
    'Entry price': facts.openPrice,
    Closed: timeText(closing?.time),
    'Lots closed': closing?.lots,
    'Exit price': closing?.price,
    Clock: facts.openTime.endsWith('Z') ? 'UTC' : `Broker (${describeClock(account.clock)})`,
    'Gross profit': closing?.profit,
    Commission: closing?.commission,
    Swap: closing?.swap,
    Fees: closing?.fee,
    'Net P&L': closing && closingNet(closing),
    'First stop': facts.firstStop,
    ...Object.fromEntries(GIVEN_FACTS.map(({ id, heading }) => [heading, facts[id]])),
    'Pipbook ID': record.id,
    'Pipbook details': JSON.stringify(details),
  }
}

interface Line {
  part: Part
  /** None for a part that is still open. */
  closing?: Closing
}

function linesOf(part: Part): Line[] {
  const { closings } = part.facts
  return closings.length > 0 ? closings.map((closing) => ({ part, closing })) : [{ part }]
}

/** The parts that have no row, or a closing that has none, each with just those closings. */
function leftOut(parts: Part[], shown: Line[]): RowDetails['outside'] {
  return parts.flatMap((part) => {
    const { account: _account, addedBy: _addedBy, ...facts } = part.facts
    const closings = facts.closings.filter((closing) => !shown.some((line) => line.closing === closing))
    if (closings.length === 0 && shown.some((line) => line.part === part)) return []
    return [{ id: part.record.id, source: part.source, facts: { ...facts, closings } }]
  })
}

/** Gives a position's rows: one for each closing in the period, so that Net P&L adds up, with the notes on the first. */
export function rowWriter(journal: Journal, ownFields: OwnNote[]): (parts: Parts, cut?: Cut) => SheetRow[] {
  const accounts = new Map<string, Account>()
  const accountOf = accountLookup(journal)
  // Another position's version of a text is on that position's row, or an import would double it.
  const view = viewerInIdeas(journal, (own, others) => ({
    ...withNotesOf(own, others),
    otherTexts: own.otherTexts,
  }))
  const fields =
    ownFields.length > 0
      ? ownFields.map(({ heading, label, type }) => ({ heading, name: label, type }))
      : undefined
  function rowOf({ part, closing }: Line, outside: RowDetails['outside']): SheetRow {
    const known = accounts.get(part.facts.account)
    if (known) return factCells(part, closing, known, { outside })
    const account = readAccount(journal.records.get('account', part.facts.account))
    accounts.set(account.id, account)
    const { clock, startingBalance, usualRisk, broker, sameAs } = account
    const isOwnKind = !account.isKindAssumed && account.kind !== kindByLabels(account.name, broker)
    const kind = isOwnKind ? account.kind : undefined
    return factCells(part, closing, account, {
      setUp: { clock, startingBalance, usualRisk, broker, sameAs, kind },
      fields,
      outside,
    })
  }
  function isIn({ span: { from = -Infinity, until = Infinity }, counts }: Cut, { part, closing }: Line) {
    if (!closing) return counts
    const at = toInstant(closing.time, accountOf(part.facts.account).clock)
    return at >= from && at < until
  }
  return ([first, ...later], cut) => {
    const own = [first, ...later.filter((part) => !part.merged)]
    const lines = own.flatMap(linesOf).filter((line) => !cut || isIn(cut, line))
    const [top = { part: first }, ...others] = lines
    const notes = positionCells(view([first, ...later]), ownFields, cut?.counts ?? true)
    return [
      Object.assign(rowOf(top, cut && leftOut(own, [top, ...others])), notes),
      ...others.map((line) => rowOf(line, undefined)),
    ]
  }
}
