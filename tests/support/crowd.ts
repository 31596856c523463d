// Many traders at once, in a database from before the leaderboard had tallies. A server's start counts them.
import { serverMigrations } from '../../migrations/server/index.ts'
import { hashPassword } from '../../sync-server/auth/passwords.ts'
import { chunksOf } from '../../sync-server/database/chunks.ts'
import { migrate } from '../../sync-server/database/migrate.ts'
import { sqliteFile } from '../../sync-server/database/open.ts'
import { openPostgres } from '../../sync-server/database/postgres.ts'
import { openSqlite } from '../../sync-server/database/sqlite.ts'
import { PASSWORD } from './serverClient.ts'

const BEFORE_TALLIES = 8

/** Each is `{ points, earned_at, shown }`, and can sign in as `crowdINDEX@example.com`. */
export async function seedCrowd(env, traders) {
  const db = env.DATABASE_URL
    ? await openPostgres(env.DATABASE_URL, console.error)
    : await openSqlite(sqliteFile(env), console.error)
  await migrate(db, serverMigrations.slice(0, BEFORE_TALLIES))
  const password_hash = await hashPassword(PASSWORD, 10)
  const rowsOf = ({ points, earned_at, shown }, index) => {
    const [id, email] = [`crowd${index}`, `crowd${index}@example.com`]
    const names = { email, email_key: email, handle: id, handle_key: id, full_name: '' }
    return {
      users: {
        id,
        ...names,
        on_leaderboard: shown ? 1 : 0,
        password_hash,
        created_at: traders.length - index,
      },
      journals: { user_id: id, latest: 0, token: '', used_bytes: 0 },
      standings: { user_id: id, points, earned_at },
    }
  }
  await db.write(async ({ query }) => {
    for (const chunk of chunksOf(traders.map(rowsOf)))
      for (const table of ['users', 'journals', 'standings'])
        await query
          .insertInto(table)
          .values(chunk.map((rows) => rows[table]))
          .execute()
  })
  await db.close()
}
