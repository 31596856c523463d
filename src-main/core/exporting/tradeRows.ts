import { readAccount, type Account } from '../../../src-shared/accounts/account.ts'
import { describeClock, type Time } from '../../../src-shared/time/brokerClock.ts'
import type { Closing } from '../../../src-shared/trades/facts.ts'
import { closingNet } from '../../../src-shared/trades/figures.ts'
import { readTrade, type Part, type Trade } from '../../../src-shared/trades/trade.ts'
import type { Journal } from '../storage/journal.ts'
import { joinList, type RowDetails, type SheetRow } from './sheetColumns.ts'

const timeText = (time: Time | undefined) => time?.slice(0, 19).replace('T', ' ')

function noteCells({ result, r, notes, otherRationales }: Trade): SheetRow {
  return {
    Result: result,
    R: r === undefined ? undefined : String(Number(r.toFixed(4))),
    'Initial stop': notes.initialStop,
    Risk: notes.risk,
    Emotion: notes.emotion,
    Setup: notes.setup,
    Rating: notes.rating?.toString(),
    Tags: joinList(notes.tags),
    Mistakes: joinList(notes.mistakes),
    'Rules kept': joinList(notes.keptRules),
    'Rules broken': joinList(notes.brokenRules),
    Rationale: notes.rationale && [notes.rationale, ...otherRationales].join('\n\n'),
  }
}

function factCells(
  { record, source, facts }: Part,
  closing: Closing | undefined,
  account: Account,
  setUp: RowDetails['setUp'],
): SheetRow {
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
    ownNet,
    setUp,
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
    'Last stop': facts.lastStop,
    'Take profit': facts.target,
    Comment: facts.comment,
    'Pipbook ID': record.id,
    'Pipbook details': JSON.stringify(details),
  }
}

/** Gives a position's rows: one for each closing, so that Net P&L adds up, with the notes on the first. */
export function rowWriter(journal: Journal): (parts: [Part, ...Part[]]) => SheetRow[] {
  const accounts = new Map<string, Account>()
  function rowOf(part: Part, closing: Closing | undefined): SheetRow {
    const known = accounts.get(part.facts.account)
    if (known) return factCells(part, closing, known, undefined)
    const account = readAccount(journal.records.get('account', part.facts.account))
    accounts.set(account.id, account)
    const { clock, startingBalance, broker, sameAs } = account
    return factCells(part, closing, account, { clock, startingBalance, broker, sameAs })
  }
  return ([first, ...later]) => {
    const own = [first, ...later.filter((part) => !part.merged)]
    const rows = own.flatMap((part) =>
      (part.facts.closings.length > 0 ? part.facts.closings : [undefined]).map((closing) =>
        rowOf(part, closing),
      ),
    )
    return rows.map((row, index) =>
      index === 0 ? Object.assign(row, noteCells(readTrade(first, later))) : row,
    )
  }
}
