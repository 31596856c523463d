// npm run bench [-- imports [COUNT...] | journal | fields | sync | screenshots | gallery | capture | chart | exits | limits | twins | ideas | notes | server | mentoring | load].
// Each goal is a ratio to a baseline of the same run.
import { cpus } from 'node:os'
import { temporaryFolder } from '../support/folders.ts'
import { benchCapture } from './capture.ts'
import { benchChart } from './chart.ts'
import { benchExitRules } from './exitRules.ts'
import { benchGallery } from './gallery.ts'
import { benchIdeas } from './ideas.ts'
import { benchImports } from './importing.ts'
import { benchJournal, benchOwnFields } from './journal.ts'
import { benchLimits } from './limits.ts'
import { benchLoad } from './load.ts'
import { benchMentoring } from './mentoring.ts'
import { benchNotes } from './notes.ts'
import { benchScreenshots } from './screenshots.ts'
import { benchServer } from './server.ts'
import { benchSync } from './sync.ts'
import { benchTwins } from './twins.ts'

const given = process.argv.slice(2)
const counts = given.map(Number).filter(Boolean)
const wanted = (part) => given.length === 0 || given.includes(part)
const scratch = temporaryFolder()

try {
  console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}.`)
  if (wanted('imports') || counts.length > 0)
    await benchImports(counts.length > 0 ? counts : [10_000, 100_000], scratch.path)
  if (wanted('journal')) await benchJournal(scratch.path)
  if (wanted('fields')) benchOwnFields(scratch.path)
  if (wanted('sync')) await benchSync(scratch.path)
  if (wanted('screenshots')) await benchScreenshots(scratch.path)
  if (wanted('gallery')) await benchGallery(scratch.path)
  if (wanted('capture')) await benchCapture(scratch.path)
  if (wanted('chart')) await benchChart(scratch.path)
  if (wanted('exits')) await benchExitRules(scratch.path)
  if (wanted('limits')) await benchLimits(scratch.path)
  if (wanted('twins')) await benchTwins(scratch.path)
  if (wanted('ideas')) benchIdeas(scratch.path)
  if (wanted('notes')) await benchNotes(scratch.path)
  if (wanted('server')) await benchServer(scratch.path)
  if (wanted('mentoring')) await benchMentoring(scratch.path)
  if (wanted('load')) await benchLoad(scratch.path)
} finally {
  scratch.remove()
}
