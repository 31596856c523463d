import { expect, test } from 'vitest'
import { during, where } from '../../../src-shared/journal/query/filter.ts'
import { analysedJournal } from '../../support/analysed.ts'
import { closing } from '../../support/journal.ts'

const brief = ({ group, currency, trades, wins, losses, netPnl }) => [
  ...group,
  currency,
  trades,
  wins,
  losses,
  netPnl,
]

test('money goes by the day each part closed, and a row opens trades that add up to it', async () => {
  const { add, record, call, figures } = await analysedJournal()
  const part = (day, net) => closing({ time: `2026-${day}T10:00:00Z`, lots: '0.5', net })
  await record({ openTime: '2026-02-26T09:00:00Z', closings: [part('02-27', '0.1'), part('03-02', '0.2')] })
  await record({ openTime: '2026-01-05T09:00:00Z', closings: [part('01-06', '7')] })
  await add('03-03 09:00', '03-03 10:00', -5)
  await add('03-04 09:00')

  const { rows } = await call('query.run', { by: ['date:month'] })
  expect(rows.map(brief)).toEqual([
    ['2026-01', 'USD', 0, 0, 0, 7],
    ['2026-02', 'USD', 0, 0, 0, 0.1],
    ['2026-03', 'USD', 2, 1, 1, -4.8],
  ])
  for (const { conditions, trades, netPnl } of rows)
    expect(await figures(conditions)).toMatchObject({ closedTrades: trades, net: netPnl })

  const ask = async (query) => (await call('query.run', query)).rows.map(brief)
  expect(await ask({})).toEqual([['USD', 2, 1, 1, 2.3]])
  expect(await ask({ by: ['closed:quarter'] })).toEqual([['2026-Q1', 'USD', 2, 1, 1, -4.7]])
  expect(await ask({ by: ['opened:week'], filter: during({ from: '2026-03-01' }) })).toEqual([
    ['2026-02-22', 'USD', 1, 1, 0, 0.2],
    ['2026-03-01', 'USD', 1, 0, 1, -5],
  ])
  expect(await ask({ filter: where({ symbol: 'gold' }) })).toEqual([])
})

test('currencies are never added, but their results in R are', async () => {
  const { add, call } = await analysedJournal()
  const { id: account } = await call('accounts.create', { name: 'Euros', currency: 'EUR' })
  await add('03-02 09:00', '03-02 10:00', 100, { notes: { risk: '50' } })
  await add('03-03 09:00', '03-03 10:00', -30)
  await add('03-04 09:00', '03-04 10:00', -40, { account, notes: { risk: '80' } })
  expect((await call('query.run', { by: ['side'] })).rows.map(brief)).toEqual([
    ['LONG', 'USD', 2, 1, 1, 70],
    ['LONG', 'EUR', 1, 0, 1, -40],
  ])
  expect((await call('query.run', { unit: 'r' })).rows).toMatchObject([
    { currency: null, netPnl: null, unit: 'R', trades: 3, covered: 2, total: 1.5, mean: 0.75 },
  ])
})

test('a grouping that cannot be made is refused', async () => {
  const { call } = await analysedJournal()
  await expect(call('query.run', { by: ['side:month'] })).rejects.toThrow('Only a time can be grouped by day')
  await expect(call('query.run', { by: ['notes'] })).rejects.toThrow('cannot be grouped')
  await expect(call('query.run', { by: ['stars'] })).rejects.toThrow('no field named')
})
