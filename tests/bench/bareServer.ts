// The load run's baseline: one Fastify route that does one insert, as durably as the server does.
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import Fastify from 'fastify'
import pg from 'pg'
import { PRAGMAS } from '../../sync-server/database/sqlite.ts'

const TABLE = 'create table if not exists bare (json text)'

async function inserter({ DATA_DIR, DATABASE_URL }) {
  if (DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: DATABASE_URL })
    await pool.query(TABLE)
    return (json) => pool.query('insert into bare values ($1)', [json])
  }
  const sqlite = new Sqlite(join(DATA_DIR, 'bare.db'))
  for (const pragma of PRAGMAS) sqlite.pragma(pragma)
  const statement = sqlite.exec(TABLE).prepare('insert into bare values (?)')
  return (json) => statement.run(json)
}

const insert = await inserter(process.env)
const app = Fastify().post('/sync/push', async ({ body }) => {
  await insert(JSON.stringify(body))
  return { refused: [] }
})
process.on('disconnect', () => process.exit())
console.log(await app.listen({ host: '127.0.0.1', port: 0 }))
