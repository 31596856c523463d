import { expect, test } from 'vitest'
import { draftOf, readMissed } from '../../../src-renderer/discipline/missed/missedDraft.ts'

test('prices with three decimals stay as they are when a missed trade is edited', () => {
  const prices = { entry: '987.654', stop: '975.125', target: '999.875' }
  const saved = {
    account: 'mine',
    symbol: 'ETHUSD',
    at: Date.UTC(2026, 2, 2),
    reason: 'Hesitated',
    ...prices,
  }
  expect(readMissed(draftOf(saved, 'UTC'), 'UTC').missed).toMatchObject(prices)
})
