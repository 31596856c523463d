import { CASH_FIELD } from '#shared/journal/accounts/cashEntry.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { STOP_PREFIX } from '#shared/journal/trades/stopMoves.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { manualFacts } from '#shared/journal/trades/manual.ts'
import { DISTINCT_PREFIX, noteFields } from '#shared/journal/fields/storedNotes.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { writeSampleAccounts } from './sampleAccounts.ts'
import { writeSampleHabits } from './sampleHabits.ts'
import { writeSampleIdeas } from './sampleIdeas.ts'
import { writeSampleProgrammes } from './sampleProgrammes.ts'
import { SAMPLE_DAYS, sampleTrades } from './sampleTrades.ts'
import { writeSampleMissed } from './sampleMissed.ts'

/** Having taken half off, the sample trader moves the stop to the entry. */
function stopMoves({ openTime, openPrice, closings: [half, rest] }: Facts, firstStop: string | undefined) {
  const moves =
    half && rest
      ? [
          { time: openTime, stop: firstStop },
          { time: half.time, stop: openPrice },
        ]
      : []
  return Object.fromEntries(moves.map((move) => [STOP_PREFIX + move.time, move]))
}

/** Invented trades can look alike by chance, and none is the twin of one that stands for an import. */
function keepApart(writer: Writer): void {
  const trades = [...writer.changes.values()].flatMap(({ record }) => (record.kind === 'trade' ? record : []))
  const apart = Object.fromEntries(trades.map(({ id }) => [DISTINCT_PREFIX + id, true]))
  for (const record of trades) if (record.fields[factsField('statement')]) writer.set(record, apart)
}

/** Fills the sample journal the first time that it opens. Whatever the trader then types in it stays. */
export function fillSample(journal: Journal, now: number): void {
  const { records } = journal
  const account = manualId('sample')
  journal.write((writer) => {
    if (records.find('account', account)) return
    writer.update('account', account, { name: 'Sample account', currency: 'USD' })
    const time = utcTime(now - (SAMPLE_DAYS + 1) * DAY)
    writer.update('cash', manualId('sample-deposit'), {
      [CASH_FIELD]: { account, time, type: 'balance', amount: '10000', comment: 'Deposit' },
    })
    const trades = sampleTrades(account, now)
    for (const [index, { trade, notes }] of trades.entries()) {
      const record = records.get('trade', manualId(`sample-${index}`))
      const facts = manualFacts(trade, 'USD')
      // A few recent ones stand for an import, so that To Review has something in it.
      if (index >= trades.length - 8 && index < trades.length - 4)
        writer.set(record, {
          [factsField('statement')]: { ...facts, firstStop: notes.initialStop, firstTarget: facts.target },
        })
      else
        writer.set(record, {
          ...noteFields(notes),
          ...stopMoves(facts, notes.initialStop),
          [factsField('manual')]: facts,
        })
    }
    writeSampleHabits(journal, writer, now)
    writeSampleProgrammes(journal, writer, now)
    writeSampleIdeas(writer, now)
    writeSampleMissed(writer, trades)
    writeSampleAccounts(journal, writer, now)
    keepApart(writer)
  })
}
