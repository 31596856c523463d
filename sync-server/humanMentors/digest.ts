import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { readAccount, type Account } from '#shared/journal/accounts/account.ts'
import { readValue } from '#shared/platform/records/read.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { zoneSchema } from '#shared/platform/records/values.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { rowFigures } from '#shared/journal/columns/rowFigures.ts'
import { labelOfIdea } from '#shared/journal/ideas/grouping.ts'
import { noteHeads } from '#shared/journal/trades/trash.ts'
import { FIRST_CURSOR, type PullAnswer } from '#shared/online/sync/protocol.ts'
import { readBand } from '#shared/journal/trades/assumed.ts'
import { joinParts, namedBy, partOf, withTwins } from '#shared/journal/trades/parts.ts'
import { decisionsOn } from '#shared/journal/twins/decisions.ts'
import { readTrade, type Part } from '#shared/journal/trades/trade.ts'
import type { Database } from '../database/database.ts'
import { readStored } from '../sync/journal.ts'
import { pull } from '../sync/pull.ts'
import { uncountedEntries, type Entry } from './countedEntries.ts'
import { Links } from './links.ts'

/** How many records are worked on before other requests get a turn. */
const STRETCH = 500

export type Parts = [Part, ...Part[]]

function ideaMarks(parts: Parts): Pick<Entry, 'isNoted' | 'idea'> {
  const records = parts.map(({ record }) => record)
  return { isNoted: noteHeads(records).length > 0, idea: labelOfIdea(records) }
}

/**
 * A mentee's journal, reduced to what lists and figures need. It follows the journal as a device does, so only the
 * first reading is long. It is the whole journal: `Grant` decides what a mentor gets of it.
 */
export class Digest {
  /** The positions that count, by the id of their first part. */
  entries = new Map<string, Entry>()
  readonly accounts = new Map<string, Account>()
  readonly reflections = new Map<string, JournalRecord>()
  readonly fields = new Map<string, JournalRecord>()
  zone: string | undefined
  band: number | undefined
  #db: Database
  #user: string
  #cursor = FIRST_CURSOR
  #links = new Links()
  /** Every position, those in Trash included, before any is joined or set aside. */
  #written = new Map<string, Entry>()
  #imports = new Map<string, JournalRecord>()
  /** Which positions joined which by themselves. */
  #twins = new Links()
  #joinedTo = new Map<string, string | undefined>()
  /** Cached: a twin's notes can give a position its R, and reading them takes a query. */
  #withTwins = new WeakMap<Entry, { twins: (Entry | undefined)[]; entry: Entry }>()
  #isSettled = true
  /** Linked records whose positions must be read again. */
  #stale = new Set<string>()

  constructor(db: Database, user: string) {
    this.#db = db
    this.#user = user
  }

  /** It changes when the journal does. */
  get version(): number {
    return this.#cursor.position
  }

  /** False if the database has been replaced, and a new digest must be made. */
  async catchUp(): Promise<boolean> {
    for (let left = 1; left > 0;) {
      const page: PullAnswer = JSON.parse(await pull(this.#db, this.#user, this.#cursor))
      if ('reset' in page) return false
      for (const [index, record] of page.records.entries()) {
        if (index % STRETCH === 0) await yieldToOthers()
        this.#take(record)
      }
      this.#cursor = page.cursor
      left = page.left
    }
    await this.#joinStale()
    if (!this.#isSettled) await this.#countOnce()
    return true
  }

  /**
   * The position that each of these records belongs to, read afresh. One that has no facts is left out, and so is a
   * twin that joined by itself from an account that `shares` refuses.
   */
  async positions(ids: readonly string[], shares = (_account: string) => true): Promise<Map<string, Parts>> {
    const own = await this.#writtenPositions(ids)
    const firsts = [...own.values()].map(([{ record }]) => record.id)
    const joined = await this.#writtenPositions(
      firsts.filter((id) => this.#twins.beside(id).length > 0).flatMap((id) => this.#twins.around(id)),
    )
    const positions = new Map<string, Parts>()
    for (const [id, parts] of own) {
      const kept = joined.get(this.#joinedTo.get(parts[0].record.id) ?? '') ?? parts
      const twins = this.#twins.beside(kept[0].record.id).map((twin): Part[] => joined.get(twin) ?? [])
      positions.set(
        id,
        withTwins(
          kept,
          twins.filter(([first]) => first && shares(first.facts.account)),
        ),
      )
    }
    return positions
  }

  async #writtenPositions(ids: readonly string[]): Promise<Map<string, Parts>> {
    if (ids.length === 0) return new Map()
    const wanted = new Set<string>()
    for (const id of ids) if (!wanted.has(id)) for (const one of this.#links.around(id)) wanted.add(one)
    const names = [...wanted].map((id) => ({ kind: 'trade', id }))
    const parts = new Map<string, Part | undefined>()
    for (const json of (await readStored(this.#db.query, this.#user, names)).values()) {
      const record: JournalRecord = JSON.parse(json)
      parts.set(record.id, partOf(record))
    }
    const positions = new Map<string, Parts>()
    for (const id of ids) {
      const start = parts.get(id)
      if (!start || positions.has(id)) continue
      const joined = joinParts(start, ({ record }) =>
        this.#links.beside(record.id).map((to) => parts.get(to)),
      )
      for (const { record } of joined) positions.set(record.id, joined)
    }
    return positions
  }

  #take(record: JournalRecord): void {
    const { kind, id } = record
    if (['trade', 'import', 'account'].includes(kind)) this.#isSettled = false
    if (kind === 'trade') this.#takeTrade(record)
    else if (kind === 'import') this.#imports.set(id, record)
    else if (kind === 'field') this.fields.set(id, record)
    else if (kind === 'reflection') this.reflections.set(id, record)
    else if (kind === 'settings' && id === 'display')
      [this.zone, this.band] = [readValue(record, 'zone', zoneSchema), readBand(record)]
    else if (kind === 'account' && isErased(record)) this.accounts.delete(id)
    else if (kind === 'account') this.accounts.set(id, readAccount(record))
  }

  #takeTrade(record: JournalRecord): void {
    const { id } = record
    const part = partOf(record)
    const formerNeighbours = this.#links.beside(id)
    this.#links.set(id, part ? namedBy(record, part.facts) : [])
    this.#written.delete(id)
    for (const neighbour of formerNeighbours) this.#stale.add(neighbour)
    if (this.#links.beside(id).length > 0) this.#stale.add(id)
    else if (part) this.#enter([part])
  }

  #enter(parts: Parts): void {
    const trade = readTrade(parts)
    const { id, facts, source, trashed } = trade
    for (const { record } of parts) this.#written.delete(record.id)
    const decisions = decisionsOn(parts)
    this.#written.set(id, {
      ...rowFigures(facts, trade),
      account: facts.account,
      source,
      trashed,
      decisions,
      ...ideaMarks(parts),
    })
  }

  async #countOnce(): Promise<void> {
    this.#joinedTo = uncountedEntries(this.#written, this.accounts, this.#imports.values())
    this.#twins = new Links()
    for (const [id, kept] of this.#joinedTo) if (kept) this.#twins.set(id, [kept])
    await yieldToOthers()

    this.entries = new Map()
    const unread: { id: string; written: Entry; twins: (Entry | undefined)[] }[] = []
    for (const [id, written] of this.#written) {
      if (written.trashed || this.#joinedTo.has(id)) continue
      const twins = this.#twins.beside(id).map((twin) => this.#written.get(twin))
      const known = this.#withTwins.get(written)
      const isKnown =
        known?.twins.length === twins.length && twins.every((twin) => known.twins.includes(twin))
      this.entries.set(id, isKnown ? known.entry : written)
      if (twins.length > 0 && !isKnown) unread.push({ id, written, twins })
    }
    while (unread.length > 0) {
      const stretch = unread.splice(-STRETCH)
      const positions = await this.positions(stretch.map(({ id }) => id))
      for (const { id, written, twins } of stretch) {
        const parts = positions.get(id)
        const whole = parts && readTrade(parts)
        const { r = null, assumed = false } = whole ? rowFigures(whole.facts, whole) : {}
        const entry = { ...written, r, assumed, ...(parts && ideaMarks(parts)) }
        this.#withTwins.set(written, { twins, entry })
        this.entries.set(id, entry)
      }
      await yieldToOthers()
    }
    this.#isSettled = true
  }

  async #joinStale(): Promise<void> {
    while (this.#stale.size > 0) {
      const ids = new Set<string>()
      for (const id of this.#stale) {
        if (ids.size >= STRETCH) break
        if (!ids.has(id)) for (const one of this.#links.around(id)) ids.add(one)
      }
      for (const parts of new Set((await this.#writtenPositions([...ids])).values())) this.#enter(parts)
      for (const id of ids) this.#stale.delete(id)
      await yieldToOthers()
    }
  }
}
