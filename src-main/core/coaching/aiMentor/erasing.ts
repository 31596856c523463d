import { TURN_KIND } from '#shared/platform/records/kinds.ts'
import { readTurn } from '#shared/coaching/aiMentor/turn.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { eraseScreenshots } from '../../journal/screenshots/files.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { turnRecords } from './conversations.ts'

/** A turn that another device has added meanwhile is a record that this has not seen, and stays. */
export async function eraseConversation(journal: Journal, conversation: string): Promise<void> {
  journal.write((writer) => {
    for (const record of turnRecords(journal, conversation)) if (!isErased(record)) writer.erase(record)
  })
  journal.scrub()
  await eraseScreenshots(journal)
}

/** What the agent looked up is a copy of trades and their notes, which must not outlive them. The caller scrubs. */
export function eraseLookups(journal: Journal, isPurge: boolean): void {
  const { records } = journal
  journal.write((writer) => {
    for (const record of records.all(TURN_KIND)) {
      const { lookupCount = 0, trades = {} } = readTurn(record)?.answer ?? {}
      const goes = isPurge || Object.values(trades).some((id) => isErased(records.get('trade', id)))
      if (goes && lookupCount > 0) writer.set(record, { lookups: null })
    }
  })
}
