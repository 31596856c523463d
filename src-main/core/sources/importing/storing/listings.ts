// What a file listed that an earlier import had brought in. Undoing the earlier one leaves that in the journal.
import { createHash } from 'node:crypto'
import { z } from 'zod'
import { readValue } from '#shared/platform/records/read.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { digest } from '../../../platform/ports/digest.ts'
import type { Records } from '../../../platform/storage/records.ts'
import type { Writer } from '../../../platform/storage/writer.ts'
import { batchesOf } from '../../../platform/storage/batches.ts'

export const LISTING_KIND = 'listing'
const FIELD = 'facts.listed'
const namesSchema = z.array(z.string())
/** A listing is named by its contents, so a history that is imported every day adds only its last one. */
const NAMES_IN_A_LISTING = 250

export const nameInListing = ({ kind, id }: Pick<JournalRecord, 'kind' | 'id'>) => `${kind} ${id}`

/** Gathers the records of one file, as its import comes to them. */
export class FileListing {
  #importId: string
  #all = createHash('sha256')
  #found: string[] = []

  constructor(importId: string) {
    this.#importId = importId
  }

  add(record: JournalRecord, addedBy: string | undefined): void {
    const name = nameInListing(record)
    this.#all.update(`${name}\n`)
    if (addedBy !== undefined && addedBy !== this.#importId) this.#found.push(name)
  }

  get hasFound(): boolean {
    return this.#found.length > 0
  }

  /** Equal for two files that list the same records. */
  get contents(): string {
    return digest([this.#all.copy().digest('base64url')])
  }

  /** Gives the ids of the listings. */
  store(records: Records, writer: Writer): string[] {
    return Array.from(batchesOf(this.#found.toSorted(), undefined, NAMES_IN_A_LISTING), (names) => {
      const record = records.get(LISTING_KIND, digest(names))
      if (!readValue(record, FIELD, namesSchema)) writer.set(record, { [FIELD]: names, erased: null })
      return record.id
    })
  }
}

export function readListings(records: Records, ids: string[]): Set<string> {
  return new Set(
    [...new Set(ids)].flatMap((id) => readValue(records.get(LISTING_KIND, id), FIELD, namesSchema) ?? []),
  )
}
