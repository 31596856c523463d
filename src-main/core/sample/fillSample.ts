import { CASH_FIELD } from '../../../src-shared/accounts/cashEntry.ts'
import { manualId } from '../../../src-shared/records/ids.ts'
import { utcTime } from '../../../src-shared/time/brokerClock.ts'
import { DAY } from '../../../src-shared/time/zones.ts'
import { manualFacts } from '../../../src-shared/trades/manual.ts'
import { noteFields } from '../../../src-shared/trades/notes.ts'
import { factsField } from '../../../src-shared/trades/ranking.ts'
import type { Journal } from '../storage/journal.ts'
import { writeSampleHabits } from './sampleHabits.ts'
import { SAMPLE_DAYS, sampleTrades } from './sampleTrades.ts'

/** Fills the sample journal the first time that it opens. Whatever the trader then types in it stays. */
export function fillSample(journal: Journal, now: number): void {
  const { records } = journal
  const account = manualId('sample')
  journal.write((writer) => {
    if (records.find('account', account)) return
    writer.set(records.get('account', account), { name: 'Sample account', currency: 'USD' })
    const time = utcTime(now - (SAMPLE_DAYS + 1) * DAY)
    writer.set(records.get('cash', manualId('sample-deposit')), {
      [CASH_FIELD]: { account, time, type: 'balance', amount: '10000', comment: 'Deposit' },
    })
    for (const [index, { trade, notes }] of sampleTrades(account, now).entries()) {
      const record = records.get('trade', manualId(`sample-${index}`))
      writer.set(record, { ...noteFields(notes), [factsField('manual')]: manualFacts(trade, 'USD') })
    }
    writeSampleHabits(journal, writer, now)
  })
}
