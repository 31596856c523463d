import type { Refusal } from '../../../src-shared/api/sync.ts'
import { pushAnswerSchema, SYNC_LIMITS } from '../../../src-shared/sync/protocol.ts'
import { readAnswer } from '../session/serverCall.ts'
import type { Database } from '../storage/database.ts'
import type { Tables } from '../storage/tables.ts'
import type { Link } from './link.ts'

type Row = Omit<Tables['records'], 'unsent'>

/** Well below the server's limit, so that one push fits a slow line and the default limit of a proxy. */
const USUAL_BODY = 900_000

// SQLite uses the index of unsent records only where its condition is spelt out.
const WAITING = 'unsent > 0 and unsent = 1'
const REFUSED = 'unsent > 0 and unsent = 2'

export function countRecords(db: Database, which: 'waiting' | 'refused'): number {
  const sql = `select count(*) from records where ${which === 'waiting' ? WAITING : REFUSED}`
  return db.statement<number>(sql).pluck().get() ?? 0
}

export function refusedRecords(db: Database): Refusal[] {
  const sql = `select kind, id, reason from records join refused_records using (key) where ${REFUSED} limit 100`
  return db.statement<Refusal>(sql).all()
}

export function offerRefusedAgain(db: Database): void {
  db.statement(`update records set unsent = 1 where ${REFUSED}`).run()
}

/** A record that has changed since it was sent is not the one that was refused. */
function flag(db: Database, refused: { row: Row; reason: string }[]): void {
  const mark = db.statement('update records set unsent = 2 where key = ? and fields = ? and unsent = 1')
  const explain = db.statement('insert or replace into refused_records (key, reason) values (?, ?)')
  const all = () => {
    for (const { row, reason } of refused)
      if (mark.run(row.key, row.fields).changes) explain.run(row.key, reason)
  }
  if (refused.length > 0) db.sqlite.transaction(all).immediate()
}

function nextBatch(db: Database, after: number): { row: Row; json: string; size: number }[] {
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

/** Sends each unsent record once. They stay unsent until a pull shows that the server holds them. */
export async function push({ journal: { db }, call, onProgress }: Link): Promise<void> {
  const total = countRecords(db, 'waiting')
  let done = 0
  for (let batch = nextBatch(db, 0); batch[0]; batch = nextBatch(db, batch.at(-1)?.row.key ?? Infinity)) {
    if (batch[0].size > SYNC_LIMITS.record) {
      flag(db, [{ row: batch[0].row, reason: 'It is over 4 MB, which is the most that can be synced.' }])
      continue
    }
    const body = `{"records":[${batch.map(({ json }) => json).join()}]}`
    const answer = await call({ method: 'POST', path: '/sync/push', body, patience: 120_000 })
    const reasons = new Map(
      readAnswer(answer, pushAnswerSchema).refused.map(({ kind, id, reason }) => [`${kind} ${id}`, reason]),
    )
    flag(
      db,
      batch.flatMap(({ row }) => {
        const reason = reasons.get(`${row.kind} ${row.id}`)
        return reason === undefined ? [] : [{ row, reason }]
      }),
    )
    done += batch.length
    if (done < total) onProgress({ direction: 'up', done, total })
  }
}
