import { expect, test } from 'vitest'
import { exit, history, position } from '../../support/history.ts'
import { closing, manualJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'

async function calendarIn(zone) {
  const journal = await manualJournal()
  await journal.call('settings.update', { chosenZone: zone })
  const closeAt = (time, net) =>
    journal.record({ openTime: '2025-01-01T00:00:00Z', closings: [closing({ time, net })] })
  const days = async (month) => {
    const { weeks } = await journal.call('calendar.month', { month })
    const used = weeks.flatMap((week) => week.days).filter(({ trades, nets }) => trades + nets.length > 0)
    return Object.fromEntries(
      used.map(({ day, trades, nets }) => [day, [trades, ...nets.map(({ net }) => net)]]),
    )
  }
  return { ...journal, closeAt, days }
}

test.each([
  ['New York, 23 hours', 'America/New_York', '2026-03-08', '2026-03-08T05:00:00Z', '2026-03-09T04:00:00Z'],
  ['New York, 25 hours', 'America/New_York', '2025-11-02', '2025-11-02T04:00:00Z', '2025-11-03T05:00:00Z'],
  [
    'Santiago, with no midnight',
    'America/Santiago',
    '2025-09-07',
    '2025-09-07T04:00:00Z',
    '2025-09-08T03:00:00Z',
  ],
  [
    'Lord Howe, 23.5 hours',
    'Australia/Lord_Howe',
    '2025-10-05',
    '2025-10-04T13:30:00Z',
    '2025-10-05T13:00:00Z',
  ],
  ['UTC+14', 'Pacific/Kiritimati', '2026-03-10', '2026-03-09T10:00:00Z', '2026-03-10T10:00:00Z'],
  ['UTC-11', 'Pacific/Pago_Pago', '2026-03-10', '2026-03-10T11:00:00Z', '2026-03-11T11:00:00Z'],
  ['UTC+5:45', 'Asia/Kathmandu', '2026-03-10', '2026-03-09T18:15:00Z', '2026-03-10T18:15:00Z'],
])('a day holds its first and last second, and no other: %s', async (_, zone, day, begins, ends) => {
  const { closeAt, days, call } = await calendarIn(zone)
  const secondBefore = (time) => new Date(Date.parse(time) - 1000).toISOString().replace('.000', '')
  await closeAt(secondBefore(begins), '1')
  await closeAt(begins, '20')
  await closeAt(secondBefore(ends), '300')
  await closeAt(ends, '4000')
  expect((await days(day.slice(0, 7)))[day]).toEqual([2, '320'])
  expect((await call('calendar.trades', { day })).trades.map(({ net }) => net)).toEqual(['300', '20'])
})

test('money goes by the day each part closed, and the count by the last', async () => {
  const { record, days, call } = await calendarIn('UTC')
  await record({
    closings: [
      closing({ lots: '0.5', net: '100.1' }),
      closing({ lots: '0.5', net: '-40', time: '2026-03-04T09:00:00Z' }),
    ],
  })
  await record({ openTime: '2026-03-05T09:00:00Z' })
  expect(await days('2026-03')).toEqual({
    '2026-03-02': [0, '100.1'],
    '2026-03-04': [1, '-40'],
    '2026-03-05': [1],
  })
  expect(await call('calendar.month', { month: '2026-03' })).toMatchObject({ trades: 2, openTrades: 1 })
  expect((await call('calendar.trades', { day: '2026-03-02' })).trades).toMatchObject([
    { netOnDay: '100.1', countsOnDay: false },
  ])
})

test('an empty month names the latest day traded, also when ideas are counted', async () => {
  const { closeAt, call } = await calendarIn('UTC')
  await closeAt('2026-03-30T10:00:00Z', '1')
  await closeAt('2026-03-30T10:00:00Z', '2')
  expect((await call('calendar.month', { month: '2026-06', count: 'ideas' })).lastTraded).toBe('2026-03-30')
})

test('a week is whole across the end of a month, and currencies stay apart', async () => {
  const { closeAt, call, importFile, account } = await calendarIn('UTC')
  await closeAt('2026-03-30T10:00:00Z', '0.1')
  await closeAt('2026-03-31T10:00:00Z', '0.2')
  await closeAt('2026-04-01T10:00:00Z', '7')
  const exits = [exit({ time: '2026.03.31 14:00:00' })]
  await importFile(mt5Html(history({ currency: 'EUR', positions: [position(10, { exits })] })))
  const march = await call('calendar.month', { month: '2026-03' })
  const nets = (dollars) => [
    { unit: 'EUR', net: '500' },
    { unit: 'USD', net: dollars },
  ]
  expect(march).toMatchObject({ trades: 3, nets: nets('0.3'), lastTraded: '2026-04-01' })
  expect(march.weeks.at(-1)).toMatchObject({ sunday: '2026-03-29', trades: 4, nets: nets('7.3') })
  expect(
    (
      await call('calendar.month', {
        month: '2026-03',
        filter: [{ field: 'account', op: 'anyOf', value: [account] }],
      })
    ).trades,
  ).toBe(2)
})

test('shows which days have a plan or a review, and which weeks a review', async () => {
  const { note, call } = await calendarIn('UTC')
  await note({ kind: 'day', id: '2026-03-02' }, { plan: 'Wait for London', review: ' ' })
  await note({ kind: 'week', id: '2026-03-01' }, { review: 'Patient' })
  const [week] = (await call('calendar.month', { month: '2026-03' })).weeks
  expect([week.hasReview, week.days[1]]).toMatchObject([true, { hasPlan: true, hasReview: false }])
  await expect(note({ kind: 'week', id: '2026-03-02' }, { review: 'x' })).rejects.toThrow('Sunday')
})
