import { fromWall, HOUR, toWall } from './zones.ts'

/** `2026-03-16T12:00:00` on the broker's clock, or with a final `Z` in UTC. */
export type Time = string

export const TIME_PATTERN = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\dZ?$/

/** The broker's clock shows the time of `zone`, plus `shiftHours`. */
export interface BrokerClock {
  zone: string
  shiftHours: number
}

/** Most brokers put midnight at 17:00 in New York: UTC+2, and UTC+3 during US daylight saving. */
export const DEFAULT_CLOCK: BrokerClock = { zone: 'America/New_York', shiftHours: 7 }

/** The number that two digits of a text spell. */
export function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48
}

/** As Date.parse would give in UTC, in a third of the time. */
function wallOf(time: Time): number {
  const two = (at: number) => twoDigits(time, at)
  return Date.UTC(two(0) * 100 + two(2), two(5) - 1, two(8), two(11), two(14), two(17))
}

/** A time as a number, before any clock is applied. */
export interface Reading {
  /** Milliseconds that read like UTC. */
  wall: number
  isUtc: boolean
}

export function readingOf(time: Time): Reading {
  return { wall: wallOf(time), isUtc: time.endsWith('Z') }
}

/** The instant at which the broker's clock shows `wall`. */
export const instantAt = (wall: number, { zone, shiftHours }: BrokerClock) =>
  fromWall(zone, wall - shiftHours * HOUR)

/** What the broker's clock shows at an instant, as milliseconds that read like UTC. */
export const wallAt = (instant: number, { zone, shiftHours }: BrokerClock) =>
  toWall(zone, instant) + shiftHours * HOUR

export function instantOf({ wall, isUtc }: Reading, clock: BrokerClock): number {
  return isUtc ? wall : instantAt(wall, clock)
}

export function toInstant(time: Time, clock: BrokerClock): number {
  return instantOf(readingOf(time), clock)
}

/** What the broker's clock shows at a time, as milliseconds that read like UTC. */
export function onBrokerClock({ wall, isUtc }: Reading, clock: BrokerClock): number {
  return isUtc ? wallAt(wall, clock) : wall
}

export function utcTime(instant: number): Time {
  return `${new Date(instant).toISOString().slice(0, 19)}Z`
}

export function sameClock(a: BrokerClock, b: BrokerClock): boolean {
  return a.zone === b.zone && a.shiftHours === b.shiftHours
}

export function describeClock(clock: BrokerClock): string {
  if (sameClock(clock, DEFAULT_CLOCK)) return 'New York + 7 hours'
  const shift = clock.shiftHours > 0 ? `+${clock.shiftHours}` : String(clock.shiftHours || '')
  return clock.zone.replaceAll('_', ' ') + shift
}
