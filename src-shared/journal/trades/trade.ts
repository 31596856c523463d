import { sum } from '../../platform/money/decimal.ts'
import { compareText, type JournalRecord } from '../../platform/records/record.ts'
import type { Facts } from './facts.ts'
import { LAST_STOP_FIELD, type LastStop } from './assumed.ts'
import { figuresOf, riskFromStop, type Figures } from './figures.ts'
import type { TradeNotes } from '../fields/field.ts'
import type { Notes } from '../fields/notes.ts'
import { readNotes } from '../fields/storedNotes.ts'
import type { Source, Sourced } from './ranking.ts'
import { isTrashed } from './trash.ts'

/** One stored ticket, with the facts that it shows. */
export interface Part extends Sourced {
  record: JournalRecord
  /** It belongs to a twin of the position. It gives its notes, and its facts are set aside. */
  merged?: boolean
  /** It is that twin's first part. */
  leadsTwin?: boolean
}

/** One position, read from its parts: one, or several after MT4 partial closes. */
export interface Trade extends Figures, LastStop, TradeNotes {
  id: string
  source: Source
  facts: Facts
  notes: Notes
  trashed: boolean
}

/** MT4 tickets rise, so the lowest is the one that the position was opened with. */
export function inTicketOrder<T extends { facts: Facts }>(parts: T[]): T[] {
  return parts.toSorted(({ facts: { ticket: a = '' } }, { facts: { ticket: b = '' } }) => {
    return a.length - b.length || compareText(a, b)
  })
}

function joinFacts(first: Facts, later: Facts[]): Facts {
  const last = later.at(-1)
  if (!last) return first
  const all = [first, ...later]
  return {
    ...first,
    // A part that was last seen open still holds the lots of the parts that came from it.
    lots: sum(
      all
        .slice(0, all.findIndex((facts) => facts.closings.length === 0) + 1 || undefined)
        .map((facts) => facts.lots),
    ),
    closings: all.flatMap((facts) => facts.closings).sort((a, b) => compareText(a.time, b.time)),
    lastStop: last.lastStop,
    target: last.target,
    comment: all.findLast((facts) => facts.comment)?.comment,
    toTicket: last.toTicket,
  }
}

export function readTrade(parts: readonly [Part, ...Part[]]): Trade {
  const [first, ...later] = parts
  const records = parts.map((part) => part.record)
  const facts = joinFacts(
    first.facts,
    later.flatMap((part) => (part.merged ? [] : [part.facts])),
  )
  const { notes, otherTexts } = readNotes(records)
  const { result, net, risk, r } = figuresOf(facts, notes)
  const trashed = isTrashed(records)
  const lacksRisk = risk === undefined && result !== 'PENDING' && !(notes.initialStop ?? facts.firstStop)
  return {
    id: first.record.id,
    source: first.source,
    facts,
    notes,
    otherTexts,
    trashed,
    result,
    net,
    risk,
    r,
    lastStopRisk: lacksRisk && facts.lastStop ? riskFromStop(facts, facts.lastStop) : undefined,
    takesLastStop:
      records.some(({ fields }) => fields[LAST_STOP_FIELD]?.heads.some(({ value }) => value)) || undefined,
  }
}
