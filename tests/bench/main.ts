// npm run bench [-- imports [COUNT...] | journal]. Each goal is a ratio to a baseline of the same run.
import { cpus } from 'node:os'
import { temporaryFolder } from '../support/folders.ts'
import { benchImports } from './importing.ts'
import { benchJournal } from './journal.ts'

const given = process.argv.slice(2)
const counts = given.map(Number).filter(Boolean)
const scratch = temporaryFolder()

try {
  console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}.`)
  if (!given.includes('journal')) benchImports(counts.length > 0 ? counts : [10_000, 100_000], scratch.path)
  if (given.length === 0 || given.includes('journal')) await benchJournal(scratch.path)
} finally {
  scratch.remove()
}
