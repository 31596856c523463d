// Two purchases from invented firms: one that failed, was reset, passed and pays out, and one that is under way.
import { phasesOf } from '#shared/discipline/limits/presets.ts'
import { shareOf, type Entry } from '#shared/discipline/programmes/ledger.ts'
import type { ProgrammeTerms } from '#shared/discipline/programmes/programme.ts'
import { CASH_FIELD } from '#shared/journal/accounts/cashEntry.ts'
import { noteFields } from '#shared/journal/fields/storedNotes.ts'
import { contractOf } from '#shared/journal/instruments/symbols.ts'
import { manualFacts, type TypedTrade } from '#shared/journal/trades/manual.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import { round } from '#shared/platform/money/decimal.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { dayAt, isWeekend } from '#shared/platform/time/days.ts'
import { DAY, HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import { applyPhase } from '../../discipline/programmes/linking.ts'
import { answeredField, answerId } from '../../discipline/programmes/offers.ts'
import { LOGIN_PREFIX } from '../../discipline/programmes/programmes.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { priceAround } from './priceAround.ts'
import { MARKETS, SAMPLE_DAYS } from './sampleTrades.ts'

const twoStep = (presets: string[]) => phasesOf(presets).map((terms) => ({ ...terms, preset: undefined }))

const PROGRAMMES = {
  northgate: {
    name: 'Northgate 50K',
    firm: 'Northgate Funding',
    size: '50000',
    currency: 'USD',
    phases: twoStep(['ftmo-2-step-1', 'ftmo-2-step-2']),
    split: '80',
    payoutDays: 30,
  },
  harbour: {
    name: 'Harbour 25K',
    firm: 'Harbour Prop',
    size: '25000',
    currency: 'USD',
    phases: twoStep(['stellar-2-step-1', 'stellar-2-step-2']),
    split: '85',
  },
} satisfies Record<string, ProgrammeTerms>

interface SampleLogin {
  id: string
  name: string
  programme: keyof typeof PROGRAMMES
  phase: number
  /** How many weekdays ago it began. */
  began: number
  /** A trade each weekday, in percent of the size. */
  results: number[]
  outcome?: 'passed' | 'failed'
}

const LOGINS: SampleLogin[] = [
  {
    id: 'failed',
    name: 'phase 1',
    programme: 'northgate',
    phase: 0,
    began: 90,
    results: [-1, 0.8, -1.1, 1.2, -5.3],
    outcome: 'failed',
  },
  {
    id: 'passed',
    name: 'phase 1 again',
    programme: 'northgate',
    phase: 0,
    began: 78,
    results: [1.8, -1, 2, 1.5, -1, 2, 1.2, -1, 1.9, 1.6, -0.9, 2.6],
    outcome: 'passed',
  },
  {
    id: 'verified',
    name: 'phase 2',
    programme: 'northgate',
    phase: 1,
    began: 60,
    results: [1.5, -1, 2, 1.1, -1, 1.4, 1.5],
    outcome: 'passed',
  },
  {
    id: 'funded',
    name: 'funded',
    programme: 'northgate',
    phase: 2,
    began: 36,
    results: [1.2, -1, 1.9, 0.7, -1, 1.6, -0.9, 1.8, -1, 1.3],
  },
  {
    id: 'running',
    name: 'phase 1',
    programme: 'harbour',
    phase: 0,
    began: 25,
    results: [
      1.4, -1, -1, 1.8, 0.6, -1.1, 1.5, -1, -0.8, 2, -1, 0.9, 1.3, -1, -1, 1.7, -0.9, 1.1, -1, 1.6, -1, 0.7,
      -1, 1.2,
    ],
  },
]

const [EURUSD] = MARKETS

/** It risks 1% of the size. */
function tradeOf(account: string, size: string, day: number, index: number, result: number) {
  const openedAt = day * DAY + 16 * HOUR + ((index * 37) % 90) * MINUTE
  const direction = index % 3 === 0 ? -1 : 1
  const priceAt = (r: number) =>
    round(priceAround(EURUSD, openedAt) + direction * EURUSD.stop * r, EURUSD.places)
  const lots = round(Number(size) / 100 / (EURUSD.stop * 100_000), 2)
  const closing = {
    time: utcTime(openedAt + 70 * MINUTE),
    lots,
    price: priceAt(result),
    commission: round(Number(lots) * 7, 2),
  }
  const trade: TypedTrade = {
    account,
    symbol: EURUSD.symbol,
    side: direction > 0 ? 'LONG' : 'SHORT',
    lots,
    openTime: utcTime(openedAt),
    openPrice: priceAt(0),
    contract: contractOf(EURUSD.symbol, {}),
    closings: [closing],
  }
  return { ...noteFields({ initialStop: priceAt(-1) }), [factsField('manual')]: manualFacts(trade, 'USD') }
}

export function writeSampleProgrammes(journal: Journal, writer: Writer, now: number): void {
  const today = Math.floor(now / DAY)
  const weekdays = Array.from({ length: SAMPLE_DAYS }, (_, back) => today - back - 1).filter(
    (day) => !isWeekend(day),
  )
  const ago = (count: number) => weekdays[count - 1] ?? today

  for (const { id, name, programme, phase, began, results, outcome } of LOGINS) {
    const [account, terms, at] = [manualId(`sample-${id}`), PROGRAMMES[programme], ago(began) * DAY]
    writer.update('account', account, {
      name: `${terms.name}, ${name}`,
      currency: 'USD',
      startingBalance: terms.size,
    })
    writer.update('programme', programme, { terms, begunAt: at, [LOGIN_PREFIX + account]: { phase, at } })
    applyPhase(journal, writer, account, terms, phase)
    for (const [index, result] of results.entries())
      writer.update(
        'trade',
        manualId(`sample-${id}-${index}`),
        tradeOf(account, terms.size, ago(began - index), index, result),
      )
    if (outcome)
      writer.update('limits', account, { ended: { outcome, day: dayAt(ago(began - results.length + 1)) } })
  }

  const entry = (
    programme: keyof typeof PROGRAMMES,
    kind: Entry['kind'],
    back: number,
    amount: string,
  ): Entry => ({
    kind,
    day: dayAt(ago(back)),
    amount,
    currency: 'USD',
    firm: PROGRAMMES[programme].firm,
    programme,
  })
  writer.update('ledger', 'fee', { entry: entry('northgate', 'fee', 91, '345') })
  writer.update('ledger', 'reset', { entry: entry('northgate', 'reset', 79, '276') })
  writer.update('ledger', 'refund', { entry: entry('northgate', 'refund', 12, '345') })
  writer.update('ledger', 'second-fee', { entry: entry('harbour', 'fee', 26, '199.99') })

  const [cash, gross, { split }] = [manualId('sample-payout'), '1500', PROGRAMMES.northgate]
  const withdrawal = {
    account: manualId('sample-funded'),
    time: utcTime(ago(13) * DAY + 12 * HOUR),
    type: 'balance',
    amount: `-${gross}`,
    comment: 'Payout',
  }
  writer.update('cash', cash, { [CASH_FIELD]: withdrawal })
  writer.update('ledger', answerId(cash), {
    entry: { ...entry('northgate', 'payout', 12, shareOf(gross, split, 'USD')), gross, split },
    ...answeredField(withdrawal),
  })
}
