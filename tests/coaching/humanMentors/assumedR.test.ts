import { expect, test } from 'vitest'
import { accountRecord, LIVE, mentoring, tradeRecord } from '../../support/mentoring.ts'
import { record } from '../../support/serverClient.ts'

test("a mentor gets the trader's assumed R and band, marked, and never the usual risk", async () => {
  const free = (day, price, profit) => ({
    time: `2026-03-0${day}T14:00:00Z`,
    price,
    profit,
    commission: undefined,
  })
  const { read, readEverything, heard } = await mentoring('sqlite', [
    accountRecord(LIVE, { usualRisk: '137.41' }),
    record('settings', 'display', { breakEvenBand: 0.1 }),
    tradeRecord(1, { lastStop: '1.083', exit: free(2, '1.09', '685') }, { 'facts.lastStopAssumed': true }),
    tradeRecord(2, { exit: free(3, '1.08496', '-5.48') }),
    tradeRecord(3, { exit: free(4, '1.084', '-137') }, { risk: '274' }),
  ])
  const { counts, trades } = await read('/journal')
  expect(counts).toMatchObject({
    wins: 1,
    losses: 1,
    breakevens: 1,
    tradesWithR: 3,
    assumedR: 2,
    expectancy: 0.65,
  })
  expect(trades.map(({ outcome: { result, r, assumed } }) => [result, r, assumed])).toEqual([
    ['LOSS', -0.5, undefined],
    ['BREAKEVEN', -0.04, 'usualRisk'],
    ['WIN', 2.5, 'lastStop'],
  ])
  await readEverything()
  expect(heard()).not.toContain('137.41')
})
