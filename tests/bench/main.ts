// npm run bench [-- COUNT...]. Each goal is a ratio to a baseline of the same run. A miss is printed as a miss.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, statSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { temporaryFolder } from '../support/folders.ts'
import { writeFiles } from './files.ts'

const ROUNDS = 3
const KINDS = [
  { kind: 'csv', label: 'CSV import', baseline: 'bareCsv', goal: 4 },
  { kind: 'html', label: 'MT5 HTML import', baseline: 'bareHtml', goal: 1.5, memory: 400 },
]
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000]
const scratch = temporaryFolder()

const measure = (...args) =>
  JSON.parse(
    execFileSync(process.execPath, [join(import.meta.dirname, 'measure.ts'), ...args], {
      encoding: 'utf8',
      timeout: 600_000,
    }),
  )
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`
const report = (work, result, goal, met) =>
  console.log(`${work.padEnd(36)}${result.padEnd(40)}${goal.padEnd(20)}${met ? 'met' : 'MISSED'}`)

function benchKind({ kind, label, baseline, goal, memory }, count, file, net) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const folder = mkdtempSync(join(scratch.path, kind))
    return {
      folder,
      bare: measure(baseline, file, folder),
      ours: measure('import', file, folder, 'open'),
      cold: measure('import', file, mkdtempSync(join(scratch.path, kind))),
    }
  })
  const [{ folder, ours }] = rounds
  if (ours.trades !== count || ours.net !== net)
    throw new Error(`${label} gave ${ours.trades} trades netting ${ours.net}, not ${count} netting ${net}.`)

  const [bare, time, cold] = ['bare', 'ours', 'cold'].map((side) =>
    median(rounds.map((round) => round[side].ms)),
  )
  for (const [work, ms] of [
    [label, time],
    ['  from a cold start', cold],
  ])
    report(
      work,
      `${seconds(ms)} / ${seconds(bare)} = ${(ms / bare).toFixed(2)}x`,
      `at most ${goal}x`,
      ms / bare <= goal,
    )
  const peak = Math.max(...rounds.flatMap((round) => [round.ours.megabytes, round.cold.megabytes]))
  if (memory)
    report(
      '  peak memory',
      `${peak.toFixed(0)} MB for a file of ${(statSync(file).size / 2 ** 20).toFixed(0)} MB`,
      `under ${memory} MB`,
      peak < memory,
    )
  const bytes = statSync(join(folder, 'journal.db')).size / count
  report('  disk', `${bytes.toFixed(0)} bytes a trade`, 'at most 1 KB', bytes <= 1024)
  const again = measure('import', file, folder)
  report(
    '  the same file again',
    `${again.wrote ? 'wrote' : 'no writes'}, ${seconds(again.ms)}`,
    'no writes',
    !again.wrote,
  )
  return time / count
}

try {
  console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}. Medians of ${ROUNDS}.`)
  const perTrade = counts.map((count) => {
    console.log(`\n${count.toLocaleString('en-US')} trades`)
    const files = { csv: join(scratch.path, 'trades.csv'), html: join(scratch.path, 'report.html') }
    const nets = writeFiles(count, files)
    return KINDS.map((one) => benchKind(one, count, files[one.kind], nets[one.kind]))
  })
  if (counts.length > 1) console.log('\nGrowth')
  for (const [index, { label }] of counts.length > 1 ? KINDS.entries() : []) {
    const growth = perTrade.at(-1)[index] / perTrade[0][index]
    report(label, `${growth.toFixed(2)}x the time a trade`, 'linear: 1.25x', growth <= 1.25)
  }
} finally {
  scratch.remove()
}
