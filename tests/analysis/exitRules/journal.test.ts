import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needsLaterBars } from '../../../src-shared/analysis/exitRules/tally.ts'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { AROUND_BOUGHT, barsFrom, BOUGHT, flat } from '../../support/bars.ts'
import { commandLine } from '../../support/commandLine.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { ACCOUNT, journalOf, withBars } from '../exits/withBars.ts'

/** Entered at 50 at 10:00 on a day of March, and closed two minutes later. */
const onDay = (ticket, day, { price, profit, ...more }) =>
  position(ticket, {
    openTime: `2026.03.0${day} 10:00:30`,
    exits: [exit({ time: `2026.03.0${day} 10:02:20`, price, profit })],
    ...more,
  })
const barsOn = (day, ...rows) => barsFrom(`2026-03-0${day}T10:00:00`, [...flat(2, 50), ...rows], 0.0001)

/** With a target of 1.5R: +$293 for +$93, -$200 for +$50 in one wide bar, and +$300 for nothing. */
const POSITIONS = [
  BOUGHT,
  onDay(11, 3, { side: 'sell', firstStop: 1.087, price: 1.0845, profit: 50 }),
  onDay(12, 4, { firstStop: 1.083, price: 1.085, profit: 0 }),
  onDay(13, 5, { firstStop: 1.083, price: 1.0851, profit: 10 }),
  onDay(14, 5, { price: 1.0851, profit: 10 }),
  onDay(15, 6, { firstStop: 1.083, price: 1.0851, profit: 10 }),
  position(16, { exits: [] }),
]
const BARS = [
  ...AROUND_BOUGHT,
  ...barsOn(3, [50, 50, 43, 44], [44, 69, 19, 30]),
  ...barsOn(4, [50, 51, 49, 50], [50, 80, 49, 79]),
  ...barsOn(5, [50, 52, 49, 51]),
]
const FIXED = { target: 1.5 }
const RESULT = {
  trades: 3,
  actual: 143,
  simulated: 393,
  ambiguous: 1,
  unfinished: 1,
  standing: 0,
  noTarget: 0,
}

async function withRules() {
  const journal = await journalOf(POSITIONS)
  await journal.keep(BARS)
  const compare = (input) => journal.call('exitRules.compare', { rules: [FIXED], ...input })
  return { ...journal, compare }
}

test('a rule stands beside what the same trades did, and every other closed trade is counted by its cause', async () => {
  const { compare } = await withRules()
  expect(await compare()).toMatchObject({
    unit: 'USD',
    closed: 6,
    tried: 4,
    noStop: 1,
    noBars: 1,
    noPrices: 0,
    rules: [{ ...RESULT, actualWins: 2, simulatedWins: 2 }],
  })
  expect((await compare({ unit: 'r' })).rules).toMatchObject([{ actual: 0.715, simulated: 1.965 }])
  expect(await compare({ filter: where({ side: 'SHORT' }) })).toMatchObject({
    closed: 1,
    rules: [{ trades: 1, actual: 50, simulated: -200 }],
  })
})

test('a rule that changes nothing is Left Alone, and a cell of the heat map is its rule', async () => {
  const { compare, summary } = await withRules()
  const { rules, heatMap } = await compare({ rules: [{}], heatMap: true })
  expect(rules).toMatchObject([{ trades: 1, actual: 93, simulated: 393, noTarget: 3 }])
  expect((await summary()).alone).toEqual({ trades: 1, did: 93, would: 393 })
  expect(heatMap.cells.find(({ rule }) => rule.stop === 1 && rule.target === 1.5)).toMatchObject(RESULT)
  expect(heatMap.hindsight).toEqual({ verdict: 'too-few' })
})

test('a difference is withheld where the trades left open are many, or would turn it round', async () => {
  const { compare } = await withRules()
  // The bars keep the same hours each day, so trades go on overnight, and the second day's stop the first two.
  // The other two stand at 51 in the end, and were really sold at 50 and 51.
  const [far] = (await compare({ rules: [{ target: 3 }] })).rules
  expect(far).toMatchObject({ trades: 2, unfinished: 2, standing: 10 })
  const lost = { trades: 90, actual: 100, simulated: 0, unfinished: 10 }
  const results = [far, { ...lost, standing: 150 }, { ...lost, standing: 50 }]
  expect(results.map(needsLaterBars)).toEqual([true, true, false])
})

test('no rule is judged on trades that were picked by their result', async () => {
  const { compare } = await withRules()
  const { heatMap } = await compare({ filter: where({ result: 'WIN' }), heatMap: true })
  expect(heatMap.hindsight).toEqual({ verdict: 'picked-by-result' })
})

test("a rule's trades are listed, and its exit is given for the chart in instants", async () => {
  const { call } = await withRules()
  const { trades } = await call('exitRules.trades', { rule: FIXED })
  expect(trades.map(({ id, by, actual, simulated }) => [id.split('/')[1], by, actual, simulated])).toEqual([
    ['13', 'bars-end', 10, undefined],
    ['12', 'target', 0, 300],
    ['11', 'stop', 50, -200],
    ['10', 'target', 93, 293],
  ])
  const walkOf = (ticket, rule) => call('exitRules.walk', { id: `${ACCOUNT}/${ticket}`, rule })
  // The broker's 10:02 is 08:02 UTC. That bar rises to 72, and the one at 10:04 falls to 35.
  const minute = (count) => Date.UTC(2026, 2, 2, 8, count)
  expect(await walkOf(10, { trail: 1.5, partAt: 1 })).toMatchObject({
    firstStop: 1.083,
    part: { at: minute(2), price: 1.087 },
    stops: [{ at: minute(2), price: 1.0842 }],
    by: 'stop',
    at: minute(4),
    price: 1.0842,
  })
  expect(await walkOf(14, FIXED)).toBeNull()
})

test('the work reports its progress, lets other calls through, and stops when it is cancelled', async () => {
  const { call, compare, core } = await withRules()
  const progress = Promise.withResolvers()
  core.subscribe((event) => event.type === 'progress' && progress.resolve(event))
  const outcome = compare({ job: 'first' }).catch((error) => error.code)
  expect(await progress.promise).toMatchObject({ job: 'first', fraction: 0 })
  await call('exitRules.cancel', { job: 'first' })
  expect(await outcome).toBe('cancelled')
  expect((await compare({ job: 'second' })).rules).toMatchObject([RESULT])
})

test('pipbook exits gives the same figures, and refuses a rule that cannot work', async () => {
  const { folder, json, run } = commandLine({ 'report.html': mt5Html(history({ positions: POSITIONS })) })
  await json('import', 'report.html')
  await withBars(testJournal(join(folder, 'data'))).keep(BARS)
  expect(await json('exits', '--target', '1.5')).toMatchObject({
    ...RESULT,
    unit: 'USD',
    noStop: 1,
    noBars: 1,
  })
  const { stdout } = await run(
    'exits',
    '--target',
    '1.5R',
    '--where',
    'date=2026-03-02..2026-03-04',
    '--heat-map',
  )
  expect(stdout).toMatch(/Target 1.5R: 3 trades\nReally +\+\$143.00.*\nWith the rule +\+\$393.00/)
  expect(stdout).toContain('+$250.00 (3)')
  expect(await run('exits', '--target', '1', '--break-even', '2')).toMatchObject({
    code: 1,
    stderr: '--break-even must be below the target.\n',
  })
})
