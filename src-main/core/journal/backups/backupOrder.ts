// The date in a backup's name is only as right as the clock was, so backups are put in order by what they hold.
import { statSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { cached } from '#shared/platform/caching/cached.ts'
import { requireFree } from '../../platform/storage/busyFiles.ts'

/** A whole number in the file's header that SQLite leaves to the application. It is 0 in backups of Pipbook 0.1.0. */
const NUMBER = 'application_id'

/** Neither falls as a journal is used: an erased record keeps its row, and a replaced value keeps its id. */
const RECORDS = 'select max(key) from records'
const WRITES = `select total(json_array_length(value, '$.heads') + json_array_length(value, '$.replaced'))
  from records, json_each(fields)`

/** Counting writes reads the whole file, and a backup never changes. */
const countedWrites = new Map<string, number>()

/** A file that cannot be read comes after all others. It throws for a held one, which could be the newest. */
function ask(path: string, sql: string): number {
  let backup: Sqlite.Database | undefined
  try {
    backup = new Sqlite(path, { readonly: true })
    return Number(backup.prepare(sql).pluck().get())
  } catch {
    requireFree(path, 'r')
    return -1
  } finally {
    backup?.close()
  }
}

function writesIn(path: string): number {
  const key = `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`
  return cached(countedWrites, key, () => ask(path, WRITES))
}

const numberOf = (path: string) => ask(path, `pragma ${NUMBER}`)

/** Gives a new backup the number after those of the `others` in its folder. */
export function numberBackup(backup: Sqlite.Database, others: string[]): void {
  backup.pragma(`${NUMBER} = ${Math.max(0, ...others.map(numberOf)) + 1}`)
}

/** By number, and where that is the same, by how much had been written. The date decides only between equal copies. */
export function newestFirst<Backup extends { path: string; at: number }>(backups: Backup[]): Backup[] {
  return backups
    .map((backup) => ({ backup, number: numberOf(backup.path), records: ask(backup.path, RECORDS) }))
    .sort(
      (a, b) =>
        b.number - a.number ||
        b.records - a.records ||
        writesIn(b.backup.path) - writesIn(a.backup.path) ||
        b.backup.at - a.backup.at,
    )
    .map(({ backup }) => backup)
}
