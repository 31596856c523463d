import { setTimeout } from 'node:timers/promises'
import type { Refusal } from '#shared/online/sync/calls.ts'
import { hasScreenshot } from '../../journal/screenshots/files.ts'
import { isRefusal } from '../session/serverCall.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { Database } from '../../platform/storage/database.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Link } from './link.ts'
import { ScreenshotTally, type PictureState } from './screenshotTally.ts'
import { download, heldByServer, takeFromBackups, upload } from './screenshotTransfer.ts'

/** In milliseconds. The server announces each picture that arrives, and asking about all the rest each time is slow. */
const REST_FOR_EACH_MISSING = 0.25

export function refusedScreenshots(db: Database): Refusal[] {
  const refused = db.query
    .selectFrom('settled_screenshots as settled')
    .innerJoin('cited_screenshots as cited', 'cited.head', 'settled.head')
    .where('refusal', 'is not', null)
  return db
    .all(refused.select(['hash', 'refusal']).groupBy('hash'))
    .map(({ hash, refusal }) => ({ kind: 'screenshot', id: hash, reason: refusal ?? '' }))
}

/** A picture follows its record: until the server has the record, another trade's erase could delete the picture. */
function citations(db: Database, which: 'settled' | 'unsettled'): [string, { head: string }[]][] {
  const cited = db.query
    .selectFrom('cited_screenshots as cited')
    .innerJoin('records', 'key', 'record')
    .leftJoin('settled_screenshots as settled', 'settled.head', 'cited.head')
    .select(['hash', 'cited.head'])
  const wanted =
    which === 'settled'
      ? cited.where('settled.head', 'is not', null)
      : cited.where('settled.head', 'is', null).where('unsent', '<>', 1)
  return [...Map.groupBy(db.all(wanted), ({ hash }) => hash)]
}

/** Brings each cited picture to the side that lacks it. A citation is settled once both have it, or it is refused. */
export class ScreenshotQueue {
  readonly tally = new ScreenshotTally()
  #doubts = 0
  #restsUntil = 0

  /** Whether it has yet to find out that both sides have every picture. */
  get isLooking(): boolean {
    return this.#doubts > 0 || this.tally.counts.wanted > 0
  }

  /** The next turn checks the settled pictures too. A restore of the server can lose some, and no record shows it. */
  doubt(): void {
    this.#doubts += 1
    this.tally.outdate()
  }

  offerRefusedAgain({ db }: Journal): void {
    if (refusedScreenshots(db).length === 0) return
    db.write(() => db.run(db.query.deleteFrom('settled_screenshots').where('refusal', 'is not', null)))
    this.tally.outdate()
  }

  /** `onStep` hears of each change of the tally. */
  async move(link: Link, signal: AbortSignal, onStep: (hasArrived: boolean) => void): Promise<void> {
    const { journal, onProgress } = link
    const rest = this.#restsUntil - performance.now()
    if (this.#doubts > 0) await this.#checkSettled(link)
    else if (rest > 0) await setTimeout(rest, undefined, { signal })
    this.tally.refresh(journal)
    for (const batch of batchesOf(citations(journal.db, 'unsettled'))) {
      const held = await heldByServer(link, batch)
      const coming = batch.filter(([hash]) => held.has(hash) && !hasScreenshot(journal, hash)).length
      let come = 0
      for (const [hash, heads] of batch) {
        const [wasHere, isThere] = [hasScreenshot(journal, hash), held.has(hash)]
        const isHere = wasHere || (!isThere && (await takeFromBackups(link, hash)))
        if (!isHere && isThere) onProgress({ direction: 'down', done: come++, total: coming })
        const state = isHere || isThere ? await settle(link, hash, heads, isHere, isThere) : 'missing'
        this.tally.set(hash, state)
        if (isHere || isThere) onStep(!wasHere && !state)
      }
    }
    // A picture may have been taken off its trade meanwhile.
    this.tally.outdate()
    this.#restsUntil = performance.now() + REST_FOR_EACH_MISSING * this.tally.counts.missing
  }

  async #checkSettled(link: Link): Promise<void> {
    const { journal } = link
    const doubts = this.#doubts
    const unsettle = journal.db.statement(
      'delete from settled_screenshots where head = ? and refusal is null',
    )
    for (const batch of batchesOf(citations(journal.db, 'settled'))) {
      const held = await heldByServer(link, batch)
      const lost = batch.filter(([hash]) => !held.has(hash) || !hasScreenshot(journal, hash))
      if (lost.length === 0) continue
      journal.db.write(() => lost.forEach(([, heads]) => heads.forEach(({ head }) => unsettle.run(head))))
      this.tally.outdate()
    }
    this.#doubts -= doubts
  }
}

/** For a picture that at least one side has. Gives how it then stands, unless both have it. */
async function settle(
  link: Link,
  hash: string,
  heads: { head: string }[],
  isHere: boolean,
  isThere: boolean,
): Promise<PictureState | undefined> {
  const { db } = link.journal
  let refusal: string | null = null
  try {
    if (isHere !== isThere) refusal = await (isHere ? upload : download)(link, hash)
  } catch (error) {
    // The server lists it, but its object store has lost it, or it was erased just now.
    if (!isHere && isRefusal(error, 404)) return 'missing'
    throw error
  }
  const insert = db.query.replaceInto('settled_screenshots')
  db.write(() => heads.forEach(({ head }) => db.run(insert.values({ head, refusal }))))
  return refusal === null ? undefined : 'refused'
}
