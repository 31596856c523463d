// Folders as the samples keep them.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { unzipSync, zipSync } from 'fflate'
import { testFolder } from '../support/journal.ts'
import { serve, serverEnv } from '../support/server.ts'

export const MADE_AT = Date.parse('2026-04-01T12:00:00Z')

export function zipFolder(folder, file) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  )
  const files = names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))])
  writeFileSync(file, zipSync(Object.fromEntries(files), { level: 9 }))
}

export function unzipped(file, folder = testFolder()) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(file)))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), bytes)
  }
  return folder
}

export async function serverFrom(sample, settings) {
  const env = { ...(await serverEnv('sqlite')), ...settings }
  unzipped(join(sample, 'server.zip'), env.DATA_DIR)
  // A folder that knows its place has been moved, and would pass for a restored backup.
  if (existsSync(join(env.DATA_DIR, 'server.mark'))) env.RESTORED = 'no'
  return serve(env, { now: MADE_AT })
}

/** The records in a journal or a backup, read with none of Pipbook's code. */
export function recordsIn(file) {
  const db = new Sqlite(file, { readonly: true })
  try {
    const rows = db.prepare('select kind, id, fields from records').all()
    return Object.fromEntries(rows.map(({ kind, id, fields }) => [`${kind} ${id}`, JSON.parse(fields)]))
  } finally {
    db.close()
  }
}
