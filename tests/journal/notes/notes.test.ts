import { describe, expect, test } from 'vitest'
import { exit, history, position } from '../../support/history.ts'
import { closing, manualJournal, testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'

const edit = (value, head, seen = []) => ({ field: 'rationale', value, head: head.padEnd(12, '-'), seen })
const texts = (sheet) => sheet.rationale.map(({ value }) => value).toSorted()

async function oneTrade() {
  const journal = await manualJournal()
  const { id } = await journal.record({ closings: [closing({ price: '1.09' })] })
  const save = (...edits) => journal.call('notes.save', { subject: { kind: 'trade', id }, edits })
  return { ...journal, id, save }
}

describe('saving', () => {
  test('keeps each note, leaves the facts alone, and gives R from the initial stop', async () => {
    const { id, note, call } = await oneTrade()
    const before = await call('trades.get', { id })
    await note(id, {
      rationale: '<b>as typed</b> ',
      setup: 'Pullback',
      rating: 4,
      initialStop: '1.0825',
      'tag:news': true,
      'mistake:Late': true,
      'rule:Trend agrees': true,
      'rule:No news': false,
    })
    const trade = await call('trades.get', { id })
    expect(trade.notes).toMatchObject({
      rationale: '<b>as typed</b> ',
      setup: 'Pullback',
      rating: 4,
      tags: ['news'],
      mistakes: ['Late'],
      keptRules: ['Trend agrees'],
      brokenRules: ['No news'],
    })
    expect([trade.facts, trade.r]).toEqual([before.facts, 2])
  })

  test('keeps both texts when two editors write, until one that saw both settles it', async () => {
    const { save } = await oneTrade()
    await save(edit('From here', 'a'))
    const both = await save(edit('From there', 'b'))
    expect(texts(both)).toEqual(['From here', 'From there'])
    const seen = both.rationale.flatMap(({ heads }) => heads)
    expect(texts(await save(edit('Settled', 'c', seen)))).toEqual(['Settled'])
  })

  test('a save that is sent again, even after a later one, changes nothing', async () => {
    const { save } = await oneTrade()
    const first = edit('One', 'a')
    await save(first)
    expect((await save(first)).rationale).toMatchObject([{ value: 'One', heads: [first.head] }])
    await save(edit('One two', 'b', [first.head]))
    expect(texts(await save(first))).toEqual(['One two'])
  })

  test.each([
    [{ 'facts.manual': 'x' }, 'no note named'],
    [{ trashed: true }, 'no note named'],
    [{ 'tag: ': true }, 'no note named'],
    [{ rating: 6 }, 'rating'],
    [{ initialStop: '-1' }, 'initialStop'],
    [{ rationale: 'x'.repeat(30_001) }, 'over 30,000 characters'],
  ])('refuses bad note %#, and stores none of the call', async (values, message) => {
    const { id, note, call } = await oneTrade()
    await expect(note(id, { setup: 'Good', ...values })).rejects.toThrow(message)
    expect(await call('notes.get', { kind: 'trade', id })).toEqual({})
  })

  test('a note typed on a trade that was deleted meanwhile brings it back', async () => {
    const { id, call, save, trades } = await oneTrade()
    await call('trades.delete', await call('trades.get', { id }))
    await save(edit('Still typing', 'a'))
    expect(await trades()).toMatchObject([{ notes: { rationale: 'Still typing' } }])
  })

  test('notes on the rest of a partial close show on the position once its first part arrives', async () => {
    const { importFile, trades, note, call } = testJournal()
    const exits = [exit({ lots: 0.4 }), exit({ lots: 0.6, time: '2026.03.09 14:00:00' })]
    const whole = history({ positions: [position(100, { exits })] })
    await importFile(mt4Html(whole, { from: '2026.03.05 00:00:00' }))
    await note((await trades())[0].id, { rationale: 'Runner', 'tag:swing': true })
    await importFile(mt4Html(whole))
    expect(await trades({ tag: 'swing' })).toMatchObject([
      { facts: { lots: '1' }, notes: { rationale: 'Runner' } },
    ])
    expect((await call('notes.search', { text: 'runner' })).total).toBe(1)
  })
})
