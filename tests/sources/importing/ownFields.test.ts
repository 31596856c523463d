import { expect, test } from 'vitest'
import { commandLine } from '../../support/commandLine.ts'
import { testJournal } from '../../support/journal.ts'
import { sheet } from '../../support/reading.ts'

const HEADINGS = 'Date,Pair,Net P&L,Trend,Confluence,Sleep,On plan,What happened'
const ROWS = [
  '2024-03-01,EURUSD,100,Up,"Level, Fib",7.5,yes,Waited for the retest and then it went',
  '2024-03-04,EURUSD,-50,up,Level,6,no,Jumped in before the candle had closed',
]
const file = (rows = ROWS) => sheet([HEADINGS, ...rows].join(' / '))
const ALL = { Trend: 'yes', Confluence: 'yes', Sleep: 'yes', 'On plan': 'yes', 'What happened': 'yes' }
const FIRST = {
  'own:trend': 'Up',
  'own:confluence': ['Fib', 'Level'],
  'own:sleep': 7.5,
  'own:on-plan': true,
  'own:what-happened': 'Waited for the retest and then it went',
}

const fieldsIn = async ({ call }) =>
  (await call('ownFields.list', {})).flatMap(({ own }) => (own ? `${own.name}: ${own.type}` : []))
const notesIn = async ({ trades }) => (await trades()).map(({ notes }) => notes)
const undoLast = async ({ call }) =>
  call('imports.undo', { id: (await call('imports.history', {})).find(({ state }) => state !== 'undone').id })

test('unused columns are offered with a type, and none is taken or asked about', async () => {
  const journal = testJournal()
  const { fields, imported } = await journal.importFile(file())
  expect(fields.map(({ heading, type, isTaken }) => [heading, type, isTaken])).toEqual([
    ['Trend', 'choice', false],
    ['Confluence', 'choices', false],
    ['Sleep', 'number', false],
    ['On plan', 'yesNo', false],
    ['What happened', 'text', false],
  ])
  expect([imported, await fieldsIn(journal)]).toEqual([2, []])

  expect(await journal.importFile(file(), { fields: ALL })).toMatchObject({ imported: 0, updated: 2 })
  expect(await notesIn(journal)).toMatchObject([FIRST, { 'own:trend': 'Up', 'own:on-plan': false }])
  await undoLast(journal)
  expect([await fieldsIn(journal), (await notesIn(journal))[0]['own:trend']]).toEqual([[], undefined])
})

test('the choice holds for the sheet as it grows, and what the trader typed stays', async () => {
  const journal = testJournal()
  const { call, importFile, note, trades } = journal
  await call('ownFields.create', { name: 'Sleep', type: 'number' })
  await call('ownFields.create', { name: 'On plan', type: 'yesNo' })
  await importFile(file(), { fields: { Trend: 'yes', Confluence: 'yes', 'On plan': 'no' } })
  await call('ownFields.update', { id: 'own:trend', name: 'Bias' })
  await note((await trades())[1].id, { 'own:trend': 'Range' })

  const changed = [ROWS[0].replace('"Level, Fib"', 'Fib'), ROWS[1].replace('up', 'Down')]
  await importFile(file([...changed, '2024-03-05,EURUSD,20,Down,,badly,yes,']))
  const notes = await notesIn(journal)
  expect(notes).toMatchObject([
    { 'own:confluence': ['Fib'], 'own:sleep': 7.5 },
    { 'own:trend': 'Range' },
    { 'own:trend': 'Down', rationale: 'Sleep: badly' },
  ])
  expect(notes.filter((one) => 'own:on-plan' in one)).toEqual([])

  // The trade that the trader wrote on stays, and so does the field that it has.
  await undoLast(journal)
  await undoLast(journal)
  expect(await fieldsIn(journal)).toContain('Bias: choice')
})

test.each(['csv', 'xlsx'])(
  'own fields go out in %s after the other columns, and come back',
  async (format) => {
    const [from, to] = [testJournal(), testJournal()]
    await from.importFile(file(), { fields: ALL })
    for (const name of ['Swap', '=1+1']) {
      const { id } = await from.call('ownFields.create', { name, type: 'choices' })
      await from.note((await from.trades())[1].id, { [`${id}:a, b`]: true })
    }
    const { bytes } = await from.call('exports.create', { format, filter: [] })
    if (format === 'csv')
      expect(Buffer.from(bytes).toString()).toMatch(
        /Comment,Pipbook ID,Pipbook details,.*Trend,Confluence,Sleep,On plan,What happened,Swap \(own field\),'=1\+1\r/,
      )
    await to.importFile(bytes)
    expect([await fieldsIn(to), await notesIn(to)]).toEqual([await fieldsIn(from), await notesIn(from)])
  },
)

test("TradeZella's categories take the place of the tags that they were", async () => {
  const exported = (heading, ...cells) =>
    sheet(
      [
        `Account Name,Open Date,Close Date,Symbol,Side,Net P&L,Zella Score,${heading}`,
        ...cells.map((cell, day) => `Eval,2026-02-1${day},2026-02-1${day},NQ,long,50,1,${cell}`),
      ].join(' / '),
    )
  const journal = testJournal()
  // Stores the same tags as a version with no own fields did.
  await journal.importFile(exported('Tags', 'Did You Respect It?: respected', 'Did You Respect It?: moved'))
  await journal.note((await journal.trades())[1].id, { 'tag:Did You Respect It?: moved': null })

  const again = exported('Did You Respect It?', 'respected', 'moved')
  await journal.importFile(again)
  expect((await notesIn(journal)).map((notes) => [notes.tags, notes['own:did-you-respect-it?']])).toEqual([
    [undefined, ['respected']],
    [undefined, undefined],
  ])
  expect(await journal.importFile(again)).toMatchObject({ updated: 0, skipped: 2 })
})

test('the command line names the unused columns, and --field keeps one', async () => {
  const { run } = commandLine({ 'a.csv': file() })
  expect((await run('import', 'a.csv', '--currency', 'USD')).stdout).toContain('keeps: Trend, Confluence')
  expect((await run('import', 'a.csv', '--field', 'trend', '--field', 'Sleep=choice')).stdout).toContain(
    'New fields: Trend (choice), Sleep (choice)',
  )
  expect(await run('import', 'a.csv', '--field', 'Trned')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no column "Trned"'),
  })
})
