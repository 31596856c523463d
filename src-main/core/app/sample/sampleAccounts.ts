import { GROUP_PREFIX } from '#shared/journal/accounts/account.ts'
import { noteFields } from '#shared/journal/fields/storedNotes.ts'
import { manualFacts } from '#shared/journal/trades/manual.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { listAccounts } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { SAMPLE_DAYS, sampleTrades } from './sampleTrades.ts'

const SAMPLE_DEMO = manualId('sample-demo')

/** The demo that the sample trader practised on first, and a group of the accounts that came after it. */
export function writeSampleAccounts(journal: Journal, writer: Writer, now: number): void {
  for (const { id } of listAccounts(journal))
    writer.update('account', id, { [`${GROUP_PREFIX}Live trading`]: true })
  writer.update('account', SAMPLE_DEMO, {
    name: 'Practice',
    kind: 'demo',
    currency: 'USD',
    startingBalance: '10000',
  })
  // The last one is open.
  const trades = sampleTrades(SAMPLE_DEMO, now - (SAMPLE_DAYS + 2) * DAY).slice(-15, -1)
  for (const [index, { trade, notes }] of trades.entries())
    writer.update('trade', manualId(`sample-demo-${index}`), {
      ...noteFields(notes),
      [factsField('manual')]: manualFacts(trade, 'USD'),
    })
}
