import { expect, test } from 'vitest'
import { handedOver } from '../../src-shared/journal/ideas/notes.ts'
import { LIVE, mentoring, OTHER, terms, tradeRecord, upload } from '../support/mentoring.ts'
import { ENGINES } from '../support/server.ts'
import { stamp } from '../support/serverClient.ts'

const [ENGINE] = ENGINES
const held = (from, until) => ({ openTime: `2026-03-02T${from}Z`, exit: { time: `2026-03-02T${until}Z` } })

test('the replies are the same whether or not an idea has positions in an unshared account', async () => {
  const shared = [
    tradeRecord(1, held('10:00:00', '11:00:00'), { lesson: 'First only', risk: '100' }),
    tradeRecord(2, held('12:00:00', '13:00:00')),
  ]
  const { ada, read, asMentor, readEverything, heard } = await mentoring(ENGINE, shared, { money: true })
  const replies = async () => {
    const journal = await read('/journal')
    return [journal, ...(await Promise.all(journal.trades.map(({ id }) => read(`/trade?trade=${id}`))))]
  }
  const before = await replies()

  // On the desktop these two copies overlap, which makes one idea of all four.
  const shot = await upload(ada, 7)
  const secrets = {
    rationale: 'PRIVATE why',
    setup: 'PRIVATE setup',
    'tag:PRIVATE': true,
    risk: '777',
    ...shot.note,
  }
  await ada.push(
    tradeRecord(3, { account: OTHER, ...held('10:00:01', '13:00:00') }, secrets),
    tradeRecord(4, { account: OTHER, ...held('12:00:01', '13:00:00') }),
  )
  expect(await replies()).toEqual(before)
  for (const { id } of before[0].trades)
    expect((await asMentor(`GET /screenshots/${shot.hash}?trade=${id}`)).status).toBe(404)
  await readEverything()
  expect(heard()).not.toMatch(new RegExp(`PRIVATE|7770002|${shot.hash}`))
})

test("notes taken over from a deleted copy are shown only while the copy's account is shared", async () => {
  const { ada, read, asMentor, asMentee, heard } = await mentoring(ENGINE, [])
  const shot = await upload(ada, 7)
  const copy = tradeRecord(2, { account: OTHER }, { rationale: 'PRIVATE why', ...shot.note })
  const heir = tradeRecord(1, {}, { lesson: 'Mine' })
  await ada.push(handedOver(heir, { leaving: [copy], staying: [heir] }, stamp, OTHER))
  const [{ id }] = (await read('/journal')).trades
  expect(await read(`/trade?trade=${id}`)).toMatchObject({ lesson: 'Mine', rationales: [], screenshots: [] })
  expect((await asMentor(`GET /screenshots/${shot.hash}?trade=${id}`)).status).toBe(404)
  expect(heard()).not.toMatch(/PRIVATE|7770002/)

  await asMentee('PUT /terms', terms({ accounts: [LIVE, OTHER] }))
  expect(await read(`/trade?trade=${id}`)).toMatchObject({
    rationales: ['PRIVATE why'],
    screenshots: [shot.hash],
  })
})

test('such notes stay hidden when their heir is deleted in turn, within the shared account', async () => {
  const { ada, read } = await mentoring(ENGINE, [])
  const copy = tradeRecord(3, { account: OTHER }, { rationale: 'PRIVATE why' })
  const [first, second] = [tradeRecord(1, {}, { lesson: 'Mine' }), tradeRecord(2)]
  const heir = handedOver(first, { leaving: [copy], staying: [first, second] }, stamp, OTHER)
  await ada.push(handedOver(second, { leaving: [heir], staying: [second] }, stamp, undefined))
  const [{ id }] = (await read('/journal')).trades
  expect(await read(`/trade?trade=${id}`)).toMatchObject({ lesson: 'Mine', rationales: [] })
})

test('the shared positions of an idea show one set of notes, unless the trader split them', async () => {
  const { ada, read, asMentor } = await mentoring(ENGINE, [])
  const shot = await upload(ada, 7)
  await ada.push(
    tradeRecord(1, held('10:00:00', '13:00:00'), {
      rationale: 'Why',
      setup: 'Range',
      'facts.idea': 'a',
      ...shot.note,
    }),
    tradeRecord(2, held('11:00:00', '14:00:00')),
    tradeRecord(3, held('12:00:00', '15:00:00'), { 'facts.idea': 'b' }),
  )
  const { trades } = await read('/journal')
  expect(trades.map(({ setup }) => setup)).toEqual([undefined, 'Range', 'Range'])
  expect(await read(`/trade?trade=${trades[1].id}`)).toMatchObject({
    rationales: ['Why'],
    screenshots: [shot.hash],
  })
  expect((await asMentor(`GET /screenshots/${shot.hash}?trade=${trades[1].id}`)).status).toBe(200)
})

test('a blind review withholds the whole idea until the grade, also through a copy that is not shared', async () => {
  const { read, asMentor, asMentee, readEverything, heard } = await mentoring(ENGINE, [
    tradeRecord(1, held('10:00:00', '13:00:00')),
    tradeRecord(2, held('11:00:00', '13:00:00'), { rationale: 'HINDSIGHT' }),
    tradeRecord(3, { account: OTHER, ...held('10:00:01', '15:00:00') }),
    tradeRecord(4, { account: OTHER, ...held('14:00:01', '15:00:00') }),
    tradeRecord(5, held('14:00:00', '15:00:00'), { rationale: 'HINDSIGHT too' }),
    tradeRecord(6, held('16:00:00', '17:00:00')),
  ])
  const review = await asMentee('POST /reviews', { trade: `${LIVE}/1`, plan: 'Buy', screenshots: [] })
  expect((await read('/journal')).total).toBe(1)
  await readEverything()
  expect(heard()).not.toContain('HINDSIGHT')

  await asMentor(`POST /reviews/${review.body.id}/grade`, { grade: 'B', remark: '' })
  expect((await read('/journal')).total).toBe(4)
})
