import { mkdtempSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from './files.ts'
import { median, report, runAlone } from './report.ts'

const ROUNDS = 3
const KINDS = [
  { kind: 'csv', label: 'CSV import', baseline: 'bareCsv', goal: 4 },
  { kind: 'html', label: 'MT5 HTML import', baseline: 'bareHtml', goal: 1.5, memory: 400 },
]

const measure = (...args) => runAlone('importWork.ts', ...args)
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`

function benchKind({ kind, label, baseline, goal, memory }, count, file, net, scratch) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const folder = mkdtempSync(join(scratch, kind))
    return {
      folder,
      bare: measure(baseline, file, folder),
      ours: measure('import', file, folder, 'open'),
      cold: measure('import', file, mkdtempSync(join(scratch, kind))),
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

export function benchImports(counts, scratch) {
  const perTrade = counts.map((count) => {
    console.log(`\n${count.toLocaleString('en-US')} trades`)
    const files = { csv: join(scratch, 'trades.csv'), html: join(scratch, 'report.html') }
    const nets = writeFiles(count, files)
    return KINDS.map((one) => benchKind(one, count, files[one.kind], nets[one.kind], scratch))
  })
  if (counts.length > 1) console.log('\nGrowth')
  for (const [index, { label }] of counts.length > 1 ? KINDS.entries() : []) {
    const growth = perTrade.at(-1)[index] / perTrade[0][index]
    report(label, `${growth.toFixed(2)}x the time a trade`, 'linear: 1.25x', growth <= 1.25)
  }
}
