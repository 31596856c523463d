import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { startPostgres } from '../support/postgres.ts'

/** Gives `work` each engine's name, and the settings of a server on an empty database of it. */
export async function onBothDatabases(scratch, work) {
  const DATA_DIR = mkdtempSync(join(scratch, 'server'))
  await work('SQLite', { DATA_DIR })
  const postgres = await startPostgres()
  try {
    await work('PostgreSQL', { DATA_DIR, DATABASE_URL: postgres.url })
  } finally {
    await postgres.stop()
  }
}
