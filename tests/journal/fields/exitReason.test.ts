import { expect, test } from 'vitest'
import { eaCommentOf, exitReasonOf } from '../../../src-shared/journal/fields/exitReason.ts'
import { capturedJournal } from '../../support/captured.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { linkedDesktop } from '../../support/linked.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'

const reasonsIn = async ({ trades }) => (await trades()).map(exitReasonOf)
const at = (hour, more) => exit({ time: `2026.03.02 ${hour}:00:00`, ...more })
const lost = { price: 1.08, profit: -500 }

test.each([
  ['statement', 'Grid 7[sl]', 'stop', 'Grid 7'],
  ['statement', '[tp 1.09000]', 'target', undefined],
  ['statement', 'so: 19.8%/120.5/608.0', 'stopOut', undefined],
  ['statement', 'Filled TP', 'target', undefined],
  ['statement', 'TP', 'unknown', 'TP'],
  ['statement', 'also: 2 entries', 'unknown', 'also: 2 entries'],
  ['table', 'so', 'stopOut', undefined],
  ['table', 'user', 'manual', undefined],
  ['table', 'stopped too early', 'unknown', 'stopped too early'],
])(
  'a trade that was stored from a %s with only the comment "%s" reads as %s',
  (source, comment, reason, own) => {
    const trade = { source, facts: { comment, closings: [{}] } }
    expect([exitReasonOf(trade), eaCommentOf(trade)]).toEqual([reason, own])
  },
)

test('an MT4 statement gives reasons and magic numbers, and leaves an unmarked exit at the stop in doubt', async () => {
  const journal = testJournal()
  const positions = [
    position(10, { comment: 'Grid[tp]', exits: [at(11)] }),
    position(20, { exits: [at(11, { lots: 0.5 }), at(12, { lots: 0.5, ...lost })] }),
    position(30, { lastStop: 1.07, exits: [at(13, lost)] }),
    position(40, { side: 'sell', lastStop: 1.09, exits: [at(14, { profit: -500 })] }),
  ]
  await journal.importFile(mt4Html(history({ positions })).toString().replace('from #20', '$&[sl]'))
  expect(await reasonsIn(journal)).toEqual(['target', 'stop', 'manual', 'unknown'])
  expect((await journal.trades())[0].facts).toMatchObject({ magic: '2024', comment: 'Grid[tp]' })

  const bare = testJournal()
  await bare.importFile(mt4Html(history({ positions: [positions[2]] })))
  expect(await reasonsIn(bare)).toEqual(['unknown'])
})

/** Only a report has to go by the comments. */
const mt5History = (comments = []) =>
  history({
    positions: [
      position(10, {
        magic: 77,
        exits: [
          at(11, { lots: 0.5, reason: 5, comment: comments[0] }),
          at(12, { lots: 0.5, ...lost, reason: 4, comment: comments[1] }),
        ],
      }),
      position(20, { comment: 'tp 1.09', exits: [at(13, { reason: 3 })] }),
      position(30, { exits: [at(14, { ...lost, reason: 6, comment: comments[2] })] }),
    ],
  })

test('an MT5 report gives the reason of the last closing, and no entry comment passes for one', async () => {
  const journal = testJournal()
  await journal.importFile(mt5Html(mt5History(['[tp 1.09000]', '[sl 1.08000]', '[so 19.8%]'])))
  expect(await reasonsIn(journal)).toEqual(['stop', 'manual', 'stopOut'])
})

test.each([
  ['the exporter', (whole) => capturedJournal('mt5', whole)],
  [
    'MetaApi',
    async (whole) => {
      const desktop = await linkedDesktop('sqlite', 'mt5', whole)
      await desktop.connect()
      return desktop
    },
  ],
])("%s gives each deal's own reason, and the magic number", async (_, journalOf) => {
  const journal = await journalOf(mt5History())
  expect(await reasonsIn(journal)).toEqual(['stop', 'manual', 'stopOut'])
  expect((await journal.trades()).map(({ facts }) => facts.magic)).toEqual(['77', undefined, undefined])
})

test('a column of reasons is read, also for trades that came in without it, but not a column of remarks', async () => {
  const sheet = (heading, first, second) =>
    `Ticket,Date,Symbol,Profit USD,${heading}\n700001,2026-03-02 10:00,EURUSD,-5,${first}\n700002,2026-03-03 10:00,EURUSD,7,${second}\n`
  const journal = testJournal()
  await journal.importFile(sheet('Reason', 'SL', 'Clean break'), { accountName: 'Sheet' })
  expect(await reasonsIn(journal)).toEqual(['unknown', 'unknown'])
  await journal.importFile(sheet('Exit type', 'STOP_LOSS', 'Take profit'), { accountName: 'Sheet' })
  expect(await reasonsIn(journal)).toEqual(['stop', 'target'])
})
