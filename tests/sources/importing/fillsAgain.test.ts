import { describe, expect, test } from 'vitest'
import { expectedTrades, randomPositions, WRITINGS } from '../../support/fills.ts'
import { total } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { sheet } from '../../support/reading.ts'

const USD = { currency: 'USD' }
const FROM_FLAT = { ...USD, answers: { 'began-flat': 'yes' } }

test.each(['fills', 'fills with no result, newest first', 'fills with position numbers', 'ledger'])(
  'periods of %s that follow and overlap each other give the whole history once',
  async (name) => {
    const positions = randomPositions(3, 40)
    const [headings, ...rows] = WRITINGS[name](positions).toString().trim().split('\n')
    const times = [...new Set(rows.map((row) => row.slice(0, 19)))].toSorted()
    function period(from, to) {
      const own = new Set(times.slice(from * times.length, to * times.length))
      return Buffer.from(`${[headings, ...rows.filter((row) => own.has(row.slice(0, 19)))].join('\n')}\n`)
    }
    const { importFile, figures } = testJournal()
    const files = [period(0, 0.3), period(0.3, 0.6), period(0.5, 1)]
    for (const file of files) await importFile(file, FROM_FLAT)
    for (const file of [period(0, 1), ...files]) await importFile(file, FROM_FLAT)
    const net = total(expectedTrades(positions).map((trade) => trade.net))
    expect(await figures()).toMatchObject({ closedTrades: 40, openTrades: 0, net })
    expect(await importFile(files[1], FROM_FLAT)).toMatchObject({ imported: 0, updated: 0 })
  },
  60_000,
)

test("a later file closes what an earlier one left open, with the entry's commission", async () => {
  const { importFile, figures } = testJournal()
  const file = (row) => sheet(`Time,Symbol,Side,Lots,Price,Commission / ${row}`)
  await importFile(file('2026-02-27 10:00,EURUSD,Buy,1,1.1,-3'), FROM_FLAT)
  const exit = file('2026-03-02 10:00,EURUSD,Sell,1,1.102,-3')
  expect(await importFile(exit, USD)).toMatchObject({ imported: 0, updated: 1 })
  expect(await importFile(exit, USD)).toMatchObject({ imported: 0, updated: 0 })
  expect(await figures()).toMatchObject({ closedTrades: 1, openTrades: 0, net: 194 })
})

test.each(['', ',700001'])(
  'an earlier file gives their entry to the exits of a later one, and Undo parts them (%#)',
  async (number) => {
    const { importFile, figures, call } = testJournal()
    const headings = `Time,Symbol,Side,Lots,Price,Commission,Profit${number && ',Position'}`
    const file = (day, row) =>
      sheet(
        `${headings} / ${day} 08:00,GBPUSD,Buy,1,1.3,0,0${number && `,9${day.at(-1)}0000`} / ` +
          `${day} 09:00,GBPUSD,Sell,1,1.3001,0,10${number && `,9${day.at(-1)}0000`} / ${day} 10:00,${row}${number}`,
      )
    const earlier = file('2026-02-27', 'EURUSD,Buy,1,1.1,-3,0')
    const later = file('2026-03-02', 'EURUSD,Sell,1,1.102,-3,200')
    const choices = { ...USD, account: 'Mine' }
    await importFile(later, choices)
    const [{ id }] = await call('imports.history', {})
    await importFile(earlier, choices)
    // 10 + 10 + 200 - 3 - 3
    const whole = { closedTrades: 3, openTrades: 0, net: 214 }
    expect(await figures()).toMatchObject(whole)

    await call('imports.undo', { id })
    expect(await figures()).toMatchObject({ closedTrades: 1, openTrades: 1, net: 10 })
    for (const again of [later, earlier, later]) await importFile(again, choices)
    expect(await figures()).toMatchObject(whole)
  },
)

test('after a list of fills, a day with only an entry or only an exit is not taken for a whole trade', async () => {
  const { importFile, figures } = testJournal()
  const file = (rows) => sheet(`Time,Symbol,Side,Lots,Price,Commission,Profit / ${rows}`)
  await importFile(
    file('2026-02-26 08:00,GBPUSD,Buy,1,1.3,0,0 / 2026-02-26 09:00,GBPUSD,Sell,1,1.3001,0,10'),
    USD,
  )
  const entry = file('2026-02-27 10:00,EURUSD,Buy,1,1.1,-3,0')
  await expect(importFile(entry, USD)).rejects.toThrow(/An earlier file with these columns/)
  await importFile(entry, { ...USD, answers: { rows: 'fills' } })
  await importFile(file('2026-03-02 10:00,EURUSD,Sell,1,1.102,-3,200'), USD)
  // 10 + 200 - 3 - 3
  expect(await figures()).toMatchObject({ closedTrades: 2, openTrades: 0, net: 204 })
})

const BUY = '2026-01-30 10:00,EURUSD,Buy,1,1.1,-3,0'
const ADD = '2026-03-02 10:00,EURUSD,Buy,1,1.101,-3,0'
const SELL_BOTH = '2026-03-02 11:00,EURUSD,Sell,2,1.103,-6,500'
const SELL_FIRST = '2026-03-02 11:00,EURUSD,Sell,1,1.103,-3,300'
const SELL_SECOND = '2026-03-02 12:00,EURUSD,Sell,1,1.103,-3,200'
// 300 + 200, less 3 a lot each way.
const CLOSED = { closedTrades: 1, openTrades: 0, net: 488 }

describe.each([true, false])('fills that were imported too early (results shown: %s)', (hasResults) => {
  function journalOfFills() {
    const journal = testJournal()
    const choices = { ...USD, account: 'Mine', answers: { 'began-flat': 'yes', rows: 'fills' } }
    async function bring(name, rows, answers) {
      const lines = ['Time,Symbol,Side,Lots,Price,Commission,Realized PnL', ...rows]
      const file = sheet(lines.map((line) => (hasResults ? line : line.replace(/,[^,]*$/, ''))).join(' / '))
      const job = await journal.send(file, name)
      return journal.call('imports.commit', {
        job,
        choices: { ...choices, answers: { ...choices.answers, ...answers } },
      })
    }
    async function undo(name) {
      const history = await journal.call('imports.history', {})
      await journal.call('imports.undo', { id: history.find(({ fileName }) => fileName === name).id })
    }
    return { ...journal, bring, undo }
  }

  test.each([
    ['add and close at once', [ADD, SELL_BOTH], CLOSED],
    ['add and close in parts', [ADD, SELL_FIRST, SELL_SECOND], CLOSED],
    ['only add', [ADD], { closedTrades: 0, openTrades: 1 }],
  ])('and %s hold the earlier file back, until they are undone', async (_, march, whole) => {
    const { bring, undo, figures, contents, trades, note } = journalOfFills()
    await bring('march.csv', march)
    await note((await trades())[0].id, { rationale: 'Added on the retest' })
    const before = await contents()
    await expect(bring('january.csv', [BUY])).rejects.toThrow('undo "march.csv" under Imports')
    expect(await contents()).toEqual(before)

    await undo('march.csv')
    for (let round = 0; round < 2; round++) {
      await bring('january.csv', [BUY])
      await bring('march.csv', march)
      expect(await figures()).toMatchObject(whole)
    }
    expect(await trades()).toMatchObject([
      { facts: { lots: '2' }, notes: { rationale: 'Added on the retest' } },
    ])
  })

  test('hold back a period between two others, which closed what they were added to', async () => {
    const { bring, undo, figures } = journalOfFills()
    const february = [
      '2026-02-10 10:00,EURUSD,Sell,1,1.103,-3,300',
      '2026-02-11 10:00,GBPUSD,Buy,1,1.3,0,0',
      '2026-02-11 11:00,GBPUSD,Sell,1,1.3001,0,10',
    ]
    await bring('january.csv', [BUY])
    await bring('march.csv', [ADD, SELL_SECOND])
    await expect(bring('february.csv', february)).rejects.toThrow('undo "march.csv" under Imports')
    await undo('march.csv')
    await bring('february.csv', february)
    await bring('march.csv', [ADD, SELL_SECOND])
    expect(await figures()).toMatchObject({ closedTrades: 3, openTrades: 0, net: 498 })
  })

  test('stay apart where the trader says so, and raise no question in another symbol', async () => {
    const { bring, figures } = journalOfFills()
    await bring('march.csv', [ADD, SELL_SECOND])
    await bring('cable.csv', ['2026-01-20 10:00,GBPUSD,Buy,1,1.3,-3,0'])
    await bring('january.csv', [BUY], { 'later-fills': 'separate' })
    expect(await figures()).toMatchObject({ closedTrades: 1, openTrades: 2, net: 194 })
  })
})

test('fills that were stored as a trade each give way to their position, which gets their notes', async () => {
  const { importFile, figures, trades, note, call } = testJournal()
  const rows =
    '2026-03-02 10:00,EURUSD,Buy,1,1.1,-2,0 / 2026-03-02 11:00,EURUSD,Sell,1,1.101,-2,100 / 2026-03-02 12:00,EURUSD,Buy,1,1.1,-2,0 / 2026-03-02 13:00,EURUSD,Sell,1,1.099,-2,-100'
  // Under "Entry", a price is a whole trade's.
  await importFile(sheet(`Time,Symbol,Side,Lots,Entry,Commission,Profit / ${rows}`), USD)
  const [entry, exit, deleted] = await trades()
  await note(entry.id, { rationale: 'Breakout' })
  await note(exit.id, { lesson: 'Held to target' })
  await call('trades.delete', { id: deleted.id, seen: [] })

  const fills = sheet(`Time,Symbol,Side,Lots,Price,Commission,Profit / ${rows}`)
  expect(await importFile(fills, USD)).toMatchObject({ imported: 0, updated: 2 })
  expect(await figures()).toMatchObject({ closedTrades: 2, wins: 1, net: -8 })
  expect((await trades())[0].notes).toMatchObject({ rationale: 'Breakout', lesson: 'Held to target' })
  expect(await importFile(fills, USD)).toMatchObject({ imported: 0, updated: 0 })
})
