// A later period's fills can be imported first. Their exits then have no entry until the earlier file comes in.
import { sum, unlessZero } from '#shared/platform/money/decimal.ts'
import { writeFields } from '#shared/platform/records/write.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { closedLots } from '#shared/journal/trades/figures.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { withRevision } from './keptSheets/revisions.ts'
import { couldBeFromFills } from './openBefore.ts'
import { tableTrades, withTableFacts } from './storing/tableTrades.ts'

export function closes(exit: Facts, open: Facts): boolean {
  return (
    exit.symbol === open.symbol &&
    exit.side === open.side &&
    exit.ticket === open.ticket &&
    exit.openTime > (open.asOf ?? open.openTime) &&
    Number(sum([closedLots(open), exit.lots])) <= Number(open.lots)
  )
}

/** The entry's costs go with the first closing. */
export function withExit({ openCosts, ...open }: Facts, { closings }: Facts): Facts {
  const added = closings.map((closing, index) =>
    index === 0 && openCosts
      ? { ...closing, commission: unlessZero(sum([closing.commission, openCosts])) }
      : closing,
  )
  return { ...open, closings: [...open.closings, ...added] }
}

/** Gives each such exit, with its notes, to the position that a file of fills left open. */
export function joinLaterExits(journal: Journal, account: string): void {
  const own = tableTrades(journal, account).where('trashed', '=', 0).orderBy('opened_at')
  const read = (query: typeof own) =>
    withTableFacts(journal, journal.db.keys(query)).flatMap(({ record: { id }, facts }) =>
      couldBeFromFills(id, facts) ? { id, facts } : [],
    )
  const positions = read(own.where('result', '=', 'PENDING'))
  if (positions.length === 0) return
  const exits = read(own.where('result', '!=', 'PENDING').where('open_price', 'is', null))
  journal.write((writer) => {
    for (const exit of exits) {
      const position = positions.find(({ facts }) => closes(exit.facts, facts))
      if (!position) continue
      position.facts = withExit(position.facts, exit.facts)
      const record = journal.records.get('trade', position.id)
      const closed = writeFields(record, { [factsField('table')]: position.facts }, writer.stamp)
      // Undoing the import that brought the exit opens the position again.
      writer.put(record, withRevision(record, closed, exit.facts.addedBy ?? '', writer.stamp))
      writer.update('trade', exit.id, { sameAs: position.id })
    }
  })
}
