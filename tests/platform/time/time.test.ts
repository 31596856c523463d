import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CLOCK, toInstant, utcTime } from '../../../src-shared/platform/time/brokerClock.ts'
import { addDays, addMonths, lastDayOf, weekOf, weeksOf } from '../../../src-shared/platform/time/days.ts'
import { daysIn, spanOf } from '../../../src-shared/platform/time/periods.ts'
import { fromWall, wallText } from '../../../src-shared/platform/time/zones.ts'

test.each([
  ['2026-01-15T12:00:00', '2026-01-15T10:00:00Z'],
  // In these weeks New York is on summer time and Europe is not.
  ['2026-03-16T12:00:00', '2026-03-16T09:00:00Z'],
  ['2026-10-28T12:00:00', '2026-10-28T09:00:00Z'],
  ['2026-11-02T12:00:00', '2026-11-02T10:00:00Z'],
  ['2026-11-02T12:00:00Z', '2026-11-02T12:00:00Z'],
])('%s on a New York + 7 clock is %s', (time, utc) =>
  expect(utcTime(toInstant(time, DEFAULT_CLOCK))).toBe(utc),
)

test('the repeated autumn hour is its first occurrence, and the skipped spring hour moves forward', () => {
  expect(utcTime(fromWall('Europe/London', Date.parse('2026-10-25T01:30Z')))).toBe('2026-10-25T00:30:00Z')
  expect(utcTime(fromWall('Europe/London', Date.parse('2026-03-29T01:30Z')))).toBe('2026-03-29T01:30:00Z')
})

test('the cached offsets agree with Intl', () => {
  const zone = fc.constantFrom(
    'America/New_York',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
    'Pacific/Kiritimati',
    'Africa/Casablanca',
    'UTC',
  )
  const agrees = (timeZone, seconds) => {
    expect(wallText(timeZone, seconds * 1000)).toBe(
      new Date(seconds * 1000).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T'),
    )
  }
  return fc.assert(fc.property(zone, fc.integer({ min: 1.1e9, max: 1.9e9 }), agrees), {
    seed: 2,
    numRuns: 1000,
  })
})

test('days, weeks and months follow the calendar', () => {
  expect([addDays('2028-02-28', 2), addMonths('2028-03-31', -1)]).toEqual(['2028-03-01', '2028-02-29'])
  expect([weekOf('2027-01-02'), lastDayOf('2026-02')]).toEqual(['2026-12-27', '2026-02-28'])
  expect(weeksOf('2026-02')).toEqual(['2026-02-01', '2026-02-08', '2026-02-15', '2026-02-22'])
  expect(weeksOf('2026-05')).toHaveLength(6)
})

test.each([
  ['thisWeek', '2026-01-03', '2025-12-28', '2026-01-03'],
  ['thisWeek', '2026-01-04', '2026-01-04', '2026-01-10'],
  ['lastWeek', '2026-01-04', '2025-12-28', '2026-01-03'],
  ['thisMonth', '2028-02-10', '2028-02-01', '2028-02-29'],
  ['lastMonth', '2026-03-31', '2026-02-01', '2026-02-28'],
  ['thisQuarter', '2026-06-30', '2026-04-01', '2026-06-30'],
  ['lastQuarter', '2026-01-01', '2025-10-01', '2025-12-31'],
  ['thisYear', '2026-12-31', '2026-01-01', '2026-12-31'],
  ['lastYear', '2026-05-05', '2025-01-01', '2025-12-31'],
])('%s on %s runs from %s to %s', (period, today, from, to) =>
  expect(daysIn(period, today)).toEqual({ from, to }),
)

test("periods begin at midnight in the trader's zone", () => {
  const now = Date.parse('2026-03-30T23:00:00Z')
  const from = (period) => utcTime(spanOf(period, 'Asia/Tokyo', now).from)
  expect(from('today')).toBe('2026-03-30T15:00:00Z')
  expect(from('week')).toBe('2026-03-24T15:00:00Z')
  expect(from('month')).toBe('2026-02-28T15:00:00Z')
  expect(from('year')).toBe('2025-03-31T15:00:00Z')
  const short = spanOf({ from: '2026-03-29', to: '2026-03-29' }, 'Europe/London', now)
  expect((short.until - short.from) / 3_600_000).toBe(23)
})
