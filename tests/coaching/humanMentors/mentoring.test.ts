import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { ADA, BEN, cutOff, device, losingReplies } from '../../support/devices.ts'
import { exit, history, position } from '../../support/history.ts'
import { onTrade, onWeek } from '../../support/mentoring.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { restorableServer } from '../../support/restorableServer.ts'
import { filterOf } from '../../support/filters.ts'

const PNG = new Uint8Array(
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.from('SECRET chart')]),
)
const eventually = (check) => vi.waitFor(check, 30_000)
const inbox = ({ call }) => call('mentoring.inbox', {})
const texts = async (one) =>
  (await inbox(one)).mentors.flatMap(({ comments }) => comments.map(({ text }) => text))

function filesOf({ folder }) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join('\n')
}

async function start(fill = (ada) => ada.record('SECRET rationale'), sharing = {}) {
  const server = await restorableServer()
  await server.stop()
  server.env.DEFAULT_PLAN = 'basic'
  await server.start()
  const [ada, ben] = [device(server), device(server)]
  for (const [one, user] of [
    [ada, ADA],
    [ben, BEN],
  ]) {
    await one.call('session.signUp', user)
    await one.signIn(user)
  }
  const trade = await fill(ada)
  await ada.sync()
  const accounts = (await ada.call('accounts.list', {})).map(({ id }) => id)
  const { id: mentorship } = await ada.call('mentoring.invite', {
    handle: 'ben',
    accounts,
    money: true,
    reflections: false,
    ...sharing,
  })
  await ben.call('mentoring.accept', { mentorship })
  const asks = (one) => (name, input) => one.call(`mentoring.${name}`, { mentorship, ...input })
  const [asAda, asBen] = [asks(ada), asks(ben)]
  async function benSays(text) {
    await asBen('comment', { subject: onTrade((await asBen('journal')).trades[0].id), text })
    await asBen('refresh')
  }
  return { server, ada, ben, trade, mentorship, asAda, asBen, benSays }
}

test("the mentor's figures are the mentee's own, across partial closes, currencies, clocks and joined accounts", async () => {
  const parts = [
    exit({ lots: 0.4, profit: 200, commission: -2.8 }),
    exit({ time: '2026.03.09 01:00:00', lots: 0.6, price: 1.08, profit: -300 }),
  ]
  const positions = [
    position(101, { exits: parts }),
    position(201, {
      symbol: 'GBPUSD',
      exits: [exit({ time: '2026.03.03 14:00:00', price: 1.08, profit: -500, swap: -1.25 })],
    }),
    position(301, { symbol: 'AUDUSD', exits: [exit({ lots: 0.5, profit: 250 })] }),
  ]
  const { ada, asBen } = await start(async ({ importFile, call, note, trades }) => {
    await importFile(mt4Html(history({ positions })))
    await importFile(mt5Html(history({ login: '5550002', positions: positions.slice(1) })))
    await importFile(
      mt5Html(history({ login: '5550003', currency: 'EUR', positions: positions.slice(0, 1) })),
    )
    await call('accounts.join', { id: 'mt5:5550002', into: 'mt4:5550001' })
    await call('accounts.update', { id: 'mt4:5550001', kind: 'real' })
    await call('accounts.update', { id: 'mt5:5550003', clock: { zone: 'UTC', shiftHours: 9 } })
    for (const { id } of await trades()) await note(id, { risk: '200' })
  })

  const periods = {
    all: 'all',
    '2026-03-01': { from: '2026-03-01', to: '2026-03-07' },
    '2026-03-08': { from: '2026-03-08', to: '2026-03-14' },
  }
  for (const [name, period] of Object.entries(periods)) {
    const seen = await asBen('journal', { period: name })
    const {
      totals,
      expectancy,
      latestCurrency: _latest,
      ...counts
    } = await ada.call('statistics.summary', {
      filter: filterOf({ period }),
    })
    const curveIn = async (choice) =>
      (await ada.call('statistics.curve', { filter: filterOf({ period }), ...choice })).points
    expect(seen.counts).toEqual({ ...counts, expectancy: Number(expectancy.toFixed(2)) })
    expect(seen.money.map(({ curve: _, ...figures }) => figures)).toEqual(totals)
    expect([seen.curveInR, ...seen.money.map(({ curve }) => curve)]).toEqual([
      await curveIn({ unit: 'r' }),
      ...(await Promise.all(totals.map(({ currency }) => curveIn({ currency })))),
    ])
  }
  // -102.80 once in each currency; -501.25 and 250 twice in dollars.
  expect(await asBen('journal')).toMatchObject({
    total: 6,
    accounts: { length: 2 },
    money: [
      { currency: 'USD', net: '-605.3' },
      { currency: 'EUR', net: '-102.8' },
    ],
  })
})

test('a comment and a grade arrive by themselves, are new until shown, and can be read with no server', async () => {
  const { server, ada, trade, asAda, asBen, benSays } = await start()
  const kinds = []
  ada.core.subscribe((event) => kinds.push(...(event.kinds ?? [])))
  ada.core.startBackgroundWork()
  await eventually(() => expect(kinds).toContain('mentoring'))
  await benSays('Where was the stop?')
  await eventually(() => expect(kinds).toContain('mentorSpoke'))
  const { id: review } = await asAda('sendReview', { trade, plan: 'Breakout', screenshots: [] })
  await asBen('grade', { review, grade: 'C', remark: 'Late' })
  await eventually(async () => expect((await inbox(ada)).mentors[0].unread).toHaveLength(2))
  await ada.call('mentoring.markRead', { ids: [review] })

  await ada.core.close()
  await server.stop()
  const { mentors, trades } = await inbox(device(server, ada.folder))
  expect(mentors).toMatchObject([
    {
      handle: 'ben',
      comments: [{ by: 'mentor', subject: onTrade(trade), text: 'Where was the stop?' }],
      reviews: [{ trade, grading: { grade: 'C', remark: 'Late' } }],
      unread: [mentors[0].comments[0].id],
    },
  ])
  expect(trades[trade]).toMatchObject({ instrument: 'EURUSD' })
})

test('a reply typed offline outlives a restart and a lost answer, and arrives once', async () => {
  const { server, ada, trade, mentorship, asAda, asBen } = await start()
  ada.line.meddle = cutOff
  await asAda('comment', { subject: onTrade(trade), text: 'First' })
  await asAda('comment', { subject: onTrade(trade), text: 'Second' })
  await ada.core.close()

  const later = device(server, ada.folder)
  later.line.meddle = losingReplies(`/mentoring/${mentorship}/comments`)
  await expect(later.call('mentoring.refresh', {})).rejects.toMatchObject({ code: 'offline' })
  expect((await inbox(later)).unsent.map(({ text }) => text)).toEqual(['First', 'Second'])
  later.line.meddle = undefined
  await later.call('mentoring.refresh', {})

  expect([await texts(later), (await inbox(later)).unsent]).toEqual([['First', 'Second'], []])
  const { comments } = await asBen('trade', { trade: (await asBen('journal')).trades[0].id })
  expect(comments.map(({ text }) => text)).toEqual(['First', 'Second'])
})

test('a reply that is refused stays with its reason, holds up no other, and can be sent again', async () => {
  const { ada, trade, asAda } = await start()
  const sharing = (await inbox(ada)).mentors[0].sharing
  await asAda('share', { ...sharing, accounts: [] })
  await asAda('comment', { subject: onTrade(trade), text: 'On the trade' })
  await asAda('comment', { subject: onWeek(), text: 'On the week' })
  await asAda('refresh')
  const { unsent } = await inbox(ada)
  expect(unsent).toMatchObject([
    { text: 'On the trade', refusedBecause: 'This trade is not shared with the mentor.' },
  ])

  await asAda('share', sharing)
  await ada.call('mentoring.sendAgain', unsent[0])
  await asAda('refresh')
  expect([await texts(ada), (await inbox(ada)).unsent]).toEqual([['On the week', 'On the trade'], []])
})

test("nothing of the mentee reaches the mentor's disk, and after the end the mentee keeps the comments", async () => {
  const { ada, ben, trade, asAda, asBen, benSays } = await start()
  const { hash } = await ada.call('screenshots.add', { trade, name: 'chart', bytes: PNG })
  await ada.sync()
  await benSays('Good entry')
  await asAda('comment', { subject: onTrade(trade), text: 'SECRET reply' })
  await asAda('refresh')
  const source = { trade: (await asBen('journal')).trades[0].id }
  expect(await asBen('trade', source)).toMatchObject({
    rationales: ['SECRET rationale'],
    comments: { length: 2 },
  })
  expect((await asBen('screenshot', { hash, source })).bytes).toEqual(PNG)

  await asAda('end')
  await expect(asBen('trade', source)).rejects.toThrow('This mentorship has ended.')
  expect([await asBen('refresh'), await asBen('end')]).toEqual([[], null])
  expect([(await inbox(ada)).mentors[0].status, await texts(ada)]).toEqual([
    'ended',
    ['Good entry', 'SECRET reply'],
  ])
  await Promise.all([ada.core.close(), ben.core.close()])
  expect(filesOf(ben)).not.toMatch(/SECRET|EURUSD|"ada"/)
  expect(filesOf(ada)).toContain('SECRET reply')
})

test('comments outlive a server that is restored without them, and go with a trade that is erased', async () => {
  const { server, ada, trade, asAda, benSays } = await start()
  const restore = await server.save()
  await benSays('ADVICE before the crash')
  await asAda('refresh')
  await restore()
  await benSays('ADVICE after it')
  await asAda('refresh')
  expect(await texts(ada)).toEqual(['ADVICE before the crash', 'ADVICE after it'])

  await ada.discard(trade)
  expect(await texts(ada)).toHaveLength(2)
  await ada.call('trades.emptyTrash', {})
  await asAda('refresh')
  expect(await texts(ada)).toEqual([])
  await ada.core.close()
  expect(filesOf(ada)).not.toContain('ADVICE')
})
