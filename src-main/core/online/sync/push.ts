import { sql } from 'kysely'
import type { Refusal } from '#shared/online/sync/calls.ts'
import { pushAnswerSchema, SYNC_LIMITS } from '#shared/online/sync/protocol.ts'
import { patienceFor, readAnswer, isRefusal } from '../session/serverCall.ts'
import type { Database } from '../../platform/storage/database.ts'
import type { Tables } from '../../platform/storage/tables.ts'
import type { Link } from './link.ts'

type Row = Omit<Tables['records'], 'unsent'>

interface Outgoing {
  row: Row
  json: string
  size: number
}

interface Refused {
  row: Row
  reason: string
}

/** Well below the server's limit, so that one push fits a slow line and the default limit of a proxy. */
const USUAL_BODY = 900_000

// SQLite uses the index of unsent records only where its condition is spelt out.
const WAITING = 'unsent > 0 and unsent = 1'
const REFUSED = 'unsent > 0 and unsent = 2'

export function countRecords(db: Database, which: 'waiting' | 'refused'): number {
  const condition = sql.raw<boolean>(which === 'waiting' ? WAITING : REFUSED)
  return db.count(db.query.selectFrom('records').select('key').where(condition))
}

export function refusedRecords(db: Database): Refusal[] {
  const refused = db.query
    .selectFrom('records')
    .innerJoin('refused_records', 'refused_records.key', 'records.key')
  return db.all(refused.select(['kind', 'id', 'reason']).where(sql.raw<boolean>(REFUSED)).limit(100))
}

export function offerRefusedAgain(db: Database): void {
  if (countRecords(db, 'refused') > 0)
    db.write(() =>
      db.run(db.query.updateTable('records').set({ unsent: 1 }).where(sql.raw<boolean>(REFUSED))),
    )
}

/** A record that has changed since it was sent is not the one that was refused. */
function flag(db: Database, refused: Refused[]): void {
  const mark = db.query.updateTable('records').set({ unsent: 2 }).where('unsent', '=', 1)
  const all = () => {
    for (const { row, reason } of refused)
      if (db.run(mark.where('key', '=', row.key).where('fields', '=', row.fields)))
        db.run(db.query.replaceInto('refused_records').values({ key: row.key, reason }))
  }
  if (refused.length > 0) db.write(all)
}

function nextBatch(db: Database, after: number): Outgoing[] {
  const waiting = db.statement<Row>(
    `select key, kind, id, fields from records where ${WAITING} and key > ? order by key`,
  )
  const batch = []
  let total = 0
  for (const row of waiting.iterate(after)) {
    const json = `{"kind":${JSON.stringify(row.kind)},"id":${JSON.stringify(row.id)},"fields":${row.fields}}`
    const size = Buffer.byteLength(json)
    if (batch.length > 0 && (total + size > USUAL_BODY || batch.length === SYNC_LIMITS.records)) break
    batch.push({ row, json, size })
    total += size + 1
  }
  return batch
}

/** A batch that is too large for something on the way is halved, until only what cannot pass is left. */
async function send(link: Link, batch: Outgoing[]): Promise<Refused[]> {
  const all = (reason: string) => batch.map(({ row }) => ({ row, reason }))
  if (batch.some(({ size }) => size > SYNC_LIMITS.record))
    return all('It is over 4 MB, which is the most that can be synced.')
  try {
    const body = `{"records":[${batch.map(({ json }) => json).join()}]}`
    const answer = await link.call({
      method: 'POST',
      path: '/sync/push',
      body,
      patience: patienceFor(body.length),
    })
    const { refused } = readAnswer(answer, pushAnswerSchema)
    const reasons = new Map(refused.map(({ kind, id, reason }) => [`${kind} ${id}`, reason]))
    return batch.flatMap(({ row }) => {
      const reason = reasons.get(`${row.kind} ${row.id}`)
      return reason === undefined ? [] : [{ row, reason }]
    })
  } catch (error) {
    if (!isRefusal(error, 413)) throw error
    if (batch.length === 1) return all(error.message)
    const half = batch.length >> 1
    return [...(await send(link, batch.slice(0, half))), ...(await send(link, batch.slice(half)))]
  }
}

/** Sends each unsent record once. They stay unsent until a pull shows that the server holds them. */
export async function push(link: Link): Promise<void> {
  const { db } = link.journal
  let [done, total] = [0, countRecords(db, 'waiting')]
  for (let batch = nextBatch(db, 0); batch[0]; batch = nextBatch(db, batch.at(-1)?.row.key ?? Infinity)) {
    // An import that is still running adds to what was counted.
    if (done + batch.length > total) total = Math.max(done + batch.length, countRecords(db, 'waiting'))
    if (done > 0) link.onProgress({ direction: 'up', done, total })
    flag(db, await send(link, batch))
    done += batch.length
  }
}
