import { expect, test } from 'vitest'
import { agentDesktop } from '../../support/mentored.ts'
import { LIVE, mentoring, terms, tradeRecord } from '../../support/mentoring.ts'
import { record } from '../../support/serverClient.ts'

const FIELDS = { Trend: 'shared', Payout: 'money', Therapy: 'private' }
const VALUES = { 'own:trend': 'UPWARD', 'own:payout': 'RENTMONEY', 'own:therapy': 'SLEEPLESS' }

test('a mentor is sent an own field only as its sharing allows, and none in a blind review', async () => {
  const fields = Object.entries(FIELDS).map(([name, sharing]) =>
    record('field', `own:${name.toLowerCase()}`, { name, type: 'text', sharing }),
  )
  const trade = tradeRecord(1, {}, { ...VALUES, 'own:undefined-yet': 'UNKNOWN' })
  const { asMentee, asMentor, readEverything, heard } = await mentoring('sqlite', [...fields, trade])
  const review = await asMentee('POST /reviews', {
    trade: `${LIVE}/1`,
    plan: 'Buy the retest',
    screenshots: [],
  })
  await readEverything()
  expect(heard()).toContain('Buy the retest')
  expect(heard()).not.toContain('UPWARD')

  await asMentor(`POST /reviews/${review.body.id}/grade`, { grade: 'B', remark: '' })
  await readEverything()
  expect(heard()).toContain('{"label":"Trend","text":"UPWARD"}')
  expect(heard()).not.toMatch(/payout|rentmoney/i)

  await asMentee('PUT /terms', terms({ money: true }))
  await readEverything()
  expect(heard()).toContain('RENTMONEY')
  expect(heard()).not.toMatch(/therapy|sleepless|unknown/i)
})

test('the AI is sent no private field, by any tool', async () => {
  const { call, add, lookUp, model } = await agentDesktop()
  for (const [name, sharing] of Object.entries(FIELDS))
    await call('ownFields.create', { name, type: 'text', sharing })
  await add('03-02', 10, { notes: { ...VALUES, rationale: 'Breakout' } })
  const [{ trades }] = await lookUp([['list_trades', {}]])
  const [trade, byRationale, byPrivateWord, byCondition] = await lookUp([
    ['get_trade', { ref: trades[0].ref }],
    ['search_notes', { words: 'breakout' }],
    ['search_notes', { words: 'sleep' }],
    ['query', { where: ['notes~sleep'] }],
    ['fields', {}],
    ['accounts', {}],
  ])
  expect(trade.ownFields).toEqual({ Trend: 'UPWARD', Payout: 'RENTMONEY' })
  expect([byRationale.matching, byPrivateWord.matching]).toEqual([1, 0])
  expect(byCondition.error).toMatch(/no field/i)
  expect(JSON.stringify(model.requests)).not.toMatch(/therapy|sleepless/i)
})
