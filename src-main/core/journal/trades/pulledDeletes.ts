// A computer on release 0.1 knows no ideas or twins, so it deletes a position with the notes that others share.
import { isOfPosition } from '#shared/journal/ideas/notes.ts'
import { isKeptOnly, isTrashed, noteHeads, NOTES_KEPT } from '#shared/journal/trades/trash.ts'
import { idsIn, type JournalRecord } from '#shared/platform/records/record.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { ideaKeys } from './currentIdeas.ts'
import { keepNotesInIdea, recordsIn } from './ideaNotes.ts'
import { partsAt, writtenPartsAt, type Parts } from './parts.ts'

const keysOf = (parts: Parts) => parts.map(({ record }) => record.key)

/** The position that `pulled` deletes with its notes, as it is here, and the keys of those that share them. */
function deletedBy(journal: Journal, pulled: JournalRecord) {
  const local = journal.records.find('trade', pulled.id)
  if (!local || noteHeads([local]).length === 0) return []
  const isNew = (name: string) =>
    idsIn(pulled.fields[name]).some((id) => !idsIn(local.fields[name]).includes(id))
  if (!isNew('trashed') || isNew(NOTES_KEPT)) return []
  const [own, withTwins] = [writtenPartsAt(journal, local.key), partsAt(journal, local.key)]
  if (!own || !withTwins) return []
  const isOther = (key: number) => !keysOf(own).includes(key)
  const twins = keysOf(withTwins).filter(isOther)
  return [{ own, twins, others: [...twins, ...ideaKeys(journal, withTwins[0].record.key).filter(isOther)] }]
}

/** Call it before a pulled page is stored, since an erase takes the notes. Gives the write that follows the page's. */
export function followDeletes(journal: Journal, page: JournalRecord[]): (writer: Writer) => void {
  const marked = page.filter(({ kind, fields }) => kind === 'trade' && fields.trashed)
  const deleted = marked.flatMap((pulled) => deletedBy(journal, pulled))
  const isLive = (parts?: Parts): parts is Parts => parts !== undefined && !isTrashed(recordsIn(parts))
  const liveAt = (keys: number[]) => keys.map((key) => writtenPartsAt(journal, key)).filter(isLive)
  return (writer) => {
    for (const { own, twins, others } of deleted) {
      const now = writtenPartsAt(journal, own[0].record.key)
      const staying = liveAt(others)
      if (isLive(now) || staying.length === 0) continue
      keepNotesInIdea(writer, now ?? own, staying)
      // A twin is the same position, so it shares the stop, the risk and the plan too.
      keepNotesInIdea(writer, now ?? own, liveAt(twins), isOfPosition)
      for (const { id } of recordsIn(own)) writer.update('trade', id, { [NOTES_KEPT]: true })
    }
    // Release 0.1 would show a restored trade in Trash while such a value is left.
    for (const record of marked.map(({ id }) => journal.records.get('trade', id)))
      if (isKeptOnly([record])) writer.set(record, { trashed: null })
  }
}
