// The baseline of a CSV import. It is plain JavaScript, so that as a program of its own it starts as fast as any can.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import Papa from 'papaparse'

const [file, folder] = process.argv.slice(2)
const start = performance.now()
const [headings, ...rows] = Papa.parse(readFileSync(file, 'utf8'), { skipEmptyLines: true }).data
const db = new Sqlite(join(folder, 'bare.db')).exec(
  `create table rows (${headings.map((_, index) => `c${index}`)})`,
)
const insert = db.prepare(`insert into rows values (${headings.map(() => '?')})`)
db.transaction(() => rows.forEach((row) => insert.run(row)))()
db.close()
console.log(JSON.stringify({ ms: performance.now() - start }))
