/** One open lot of EURUSD, as the entry form gives it. */
export const typedTrade = (account, changes) => ({
  account,
  symbol: 'EURUSD',
  side: 'LONG',
  lots: '1',
  openTime: '2026-03-02T10:00:00Z',
  openPrice: '1.085',
  ...changes,
})
