import { expect, test } from 'vitest'
import { likelyOutcome } from '../../../src-shared/discipline/programmes/programme.ts'
import { createClient } from '../../../src-shared/platform/api/client.ts'
import { testJournal } from '../../support/journal.ts'

test("the sample's phases ended as its trades say, and it has a payout and a chance to show", async () => {
  const call = createClient(testJournal().core, 'sample')
  const [running, paying] = await call('programmes.list', {})
  const { all } = await call('ledger.list', {})
  expect(all).toMatchObject({ money: [{ spent: '820.99', received: '1545' }], passed: 1, failed: 1 })
  expect([await call('ledger.offers', {}), paying.nextPayout > '2026-04-01']).toEqual([[], true])
  expect((await call('programmes.chance', { account: running.logins[0].account })).odds).toHaveLength(3)

  await call('programmes.remove', paying)
  const statuses = await call('limits.statuses', {})
  const looks = ({ account }) => likelyOutcome(statuses.find((status) => status.account === account))
  const outcomes = ['failed', 'passed', 'passed', undefined]
  expect([paying.logins.map(({ ended }) => ended?.outcome), paying.logins.map(looks)]).toEqual([
    outcomes,
    outcomes,
  ])
})
