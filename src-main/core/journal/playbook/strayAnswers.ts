import { z } from 'zod'
import { answersAfterChange } from '#shared/journal/playbook/changeOfSetup.ts'
import { writeNotes } from '../trades/writeNotes.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { LongWork } from '../../platform/storage/unfinishedWork.ts'
import { partsAt } from '../trades/parts.ts'
import { allSetups } from './setups.ts'
import { recordsIn } from '../trades/ideaNotes.ts'

/** An upgrade asks for this once, for the trades whose setup was changed while their answers stayed. */
export const STRAY_ANSWERS: LongWork<unknown> = {
  kind: 'strayAnswers',
  details: z.unknown(),
  settle(journal) {
    const playbook = allSetups(journal)
    const answered = journal.db.query.selectFrom('trade_marks').select('trade').distinct()
    const keys = journal.db.all(answered.where('kind', 'in', ['kept', 'broken'])).map(({ trade }) => trade)
    return journal.writeBatches(batchesOf(keys), (batch, writer) => {
      for (const key of batch) {
        const parts = partsAt(journal, key)
        if (parts) writeNotes(writer, parts, answersAfterChange(recordsIn(parts), playbook))
      }
    })
  },
}
