import { getConstructionPlans } from 'pg-boss'
import { migrate } from '../../sync-server/database/migrate.ts'
import { openPostgres } from '../../sync-server/database/postgres.ts'
import { askPostgres, createDatabase, startPostgres } from './postgres.ts'

/** No test crashes PostgreSQL, and no database outlives its test. */
const SHORT_LIVED = [
  'wal_level=minimal',
  'max_wal_senders=0',
  'full_page_writes=off',
  'synchronous_commit=off',
  'autovacuum=off',
]

/** Copying the tables takes half as long as having each test's server make them. */
async function migratedDatabase(cluster) {
  const { url } = await createDatabase(cluster)
  await askPostgres(url, getConstructionPlans('pgboss'))
  const db = await openPostgres(url, console.error)
  await migrate(db)
  await db.close()
  return url
}

/** Vitest runs this once, if any test of the `server` project is to run. */
export default async function setup(project) {
  const { url, stop } = await startPostgres({ tuning: SHORT_LIVED })
  project.provide('postgres', url)
  project.provide('postgresTemplate', await migratedDatabase(url))
  return stop
}
