// The kept samples are SQLite files. Here one's rows go into PostgreSQL, as release 0.1 laid it out.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serverMigrations } from '../../migrations/server/index.ts'
import { migrate } from '../../sync-server/database/migrate.ts'
import { openPostgres } from '../../sync-server/database/postgres.ts'
import { MADE_AT, recordsIn, unzipped } from '../compatibility/archives.ts'
import { expectServices } from '../compatibility/firstKinds.ts'
import { CHART } from '../compatibility/makeSample.ts'
import { device } from '../support/devices.ts'
import { projectRoot } from '../support/folders.ts'
import { bareEnv, ENGINES, everyRow, serve } from '../support/server.ts'

const SAMPLE = join(projectRoot, 'tests', 'compatibility', 'releases', '0.1.0+4a53dfd.full')

test.runIf(ENGINES.includes('postgres'))('a PostgreSQL database of release 0.1 opens whole', async () => {
  const env = await bareEnv('postgres')
  const db = await openPostgres(env.DATABASE_URL, expect.unreachable)
  await migrate(db, serverMigrations.slice(0, 10))
  const { schema_version: _, ...tables } = await everyRow({ DATA_DIR: unzipped(join(SAMPLE, 'server.zip')) })
  for (const [table, rows] of Object.entries(tables).filter(([, held]) => held.length > 0)) {
    await db.query.deleteFrom(table).execute()
    await db.query.insertInto(table).values(rows).execute()
  }
  await db.close()

  const desktop = device(await serve(env, { now: MADE_AT }), undefined, { now: () => MADE_AT })
  await desktop.signIn()
  await desktop.sync()
  expect(recordsIn(join(desktop.folder, 'journal.db'))).toMatchObject(
    recordsIn(join(unzipped(join(SAMPLE, 'journal.zip')), 'journal.db')),
  )
  expect(CHART.bytes.equals((await desktop.call('screenshots.read', CHART)).bytes)).toBe(true)
  expect(await desktop.call('billing.get', {})).toMatchObject({ renewing: 'basic' })
  await expectServices(desktop)
})
