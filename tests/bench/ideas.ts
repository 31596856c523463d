// What ideas cost in a journal of 20 accounts that copy each other, with baskets of 200.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { median, report, reportRatio, runAlone } from './report.ts'

const ROUNDS = 5
const work = (...args) => runAlone('ideaWork.ts', ...args)

function measure(scratch, count) {
  const folder = mkdtempSync(join(scratch, 'ideas'))
  const { ideas } = work('fill', folder, count)
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ...work('bareSelect', folder),
    ...work('ideas', folder),
  }))
  if (rounds[0].ideas !== ideas) throw new Error(`${rounds[0].ideas} ideas were found, of ${ideas}.`)
  return (name) => median(rounds.map((round) => round[name]))
}

export function benchIdeas(scratch, count = 100_000) {
  console.log(`\nIdeas, in ${count.toLocaleString('en-US')} trades of 20 accounts`)
  const [small, large] = [measure(scratch, count / 4), measure(scratch, count)]
  reportRatio('Working out ideas', large('working'), large('select'), 1)
  reportRatio('  against a quarter as many', large('working'), small('working'), 4.4)
  reportRatio('  the grouping alone', large('grouping'), large('select'))
  reportRatio('A page of ideas', large('page'), large('select'), 0.2)
  reportRatio('A note on a basket, against 1/4', large('note'), small('note'), 2)
  report('Marking all as reviewed', `${large('marking').toFixed(0)} ms`, '')
}
