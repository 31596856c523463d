import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from './files.ts'
import { benchFiltering } from './filtering.ts'
import { benchPaint } from './paint.ts'
import { median, report, reportRatio, runAlone } from './report.ts'
import { benchStart } from './start.ts'
import { benchTyping } from './typing.ts'

const ROUNDS = 9
const [SMALL, LARGE] = [1000, 100_000]

const work = (...args) => runAlone('journalWork.ts', ...args)

function journalOf(count, scratch) {
  const folder = mkdtempSync(join(scratch, 'journal'))
  const files = { csv: join(folder, 'trades.csv'), html: join(folder, 'report.html') }
  writeFiles(count, files)
  work('fill', folder, files.html)
  return folder
}

function benchAnalysis(folder) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ...work('bareSelect', folder),
    ...work('analysis', folder),
  }))
  if (rounds[0].trades !== LARGE) throw new Error(`The analysis covered ${rounds[0].trades} trades.`)
  const middle = (name) => median(rounds.map((round) => round[name]))
  reportRatio('First full analysis', middle('first'), middle('ms'), 2)
  reportRatio('  then its findings', middle('firstFindings'), middle('ms'))
  reportRatio('A filter change', middle('filter'), middle('ms'), 0.3)
  reportRatio('  then its findings', middle('findings'), middle('ms'))
  reportRatio('A history page', middle('page'), middle('ms'), 0.2)
  reportRatio('  in another order', middle('sorted'), middle('ms'), 0.2)
  reportRatio('A calendar month', middle('month'), middle('ms'), 0.2)
  const peak = Math.max(...rounds.map(({ megabytes }) => megabytes))
  report("The core's peak memory", `${peak.toFixed(0)} MB`, 'under 300 MB', peak < 300)
}

function benchTickets(folder) {
  const { ms, filter, sorted, megabytes } = { ...work('bareSelect', folder), ...work('tickets', folder) }
  reportRatio('A first filter by ticket', filter, ms)
  reportRatio('  then sorting by it', sorted, ms)
  report("The core's peak memory", `${megabytes.toFixed(0)} MB`, 'under 350 MB', megabytes < 350)
}

function benchPivots(folder) {
  work('fillOwnFields', folder)
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ...work('bareSelect', folder),
    ...work('pivots', folder),
  }))
  if (rounds[0].cells < 30) throw new Error(`The pivot had ${rounds[0].cells} cells.`)
  const middle = (name) => median(rounds.map((round) => round[name]))
  reportRatio('Five conditions and a pivot', middle('pivot'), middle('ms'), 0.3)
  reportRatio('  when first asked', middle('first'), middle('ms'))
  reportRatio('  after an edit', middle('afterEdit'), middle('ms'))
  const peak = Math.max(...rounds.map(({ megabytes }) => megabytes))
  report("The core's peak memory", `${peak.toFixed(0)} MB`, 'under 350 MB', peak < 350)
}

function benchSaving(small, large) {
  const rounds = Array.from({ length: ROUNDS }, () => [work('saving', large), work('saving', small)])
  for (const what of ['trade', 'note']) {
    const [inLarge, inSmall] = [0, 1].map((size) => median(rounds.map((round) => round[size][what])))
    reportRatio(`Saving a ${what}, against 1,000`, inLarge, inSmall, 2)
  }
}

export async function benchJournal(scratch) {
  console.log('\nA journal of 100,000 trades')
  const large = journalOf(LARGE, scratch)
  benchAnalysis(large)
  benchTickets(large)
  await benchStart(large, mkdtempSync(join(scratch, 'empty')))
  await benchPaint(large)
  const small = journalOf(SMALL, scratch)
  await benchFiltering(small, large)
  benchSaving(small, large)
  await benchTyping(scratch)
}

export function benchOwnFields(scratch) {
  console.log('\nThe same journal, with ten fields of its own on every trade')
  benchPivots(journalOf(LARGE, scratch))
}
