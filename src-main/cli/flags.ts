import { InvalidArgumentError } from 'commander'
import { FIELD_CHOICES, type FieldChoice } from '#shared/sources/importing/calls.ts'
import { isRole, ROLE_NAMES, type Role } from '#shared/sources/importing/roles.ts'
import { CURRENCY_PATTERN } from '#shared/platform/money/currency.ts'
import type { BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { isZone } from '#shared/platform/time/zones.ts'

export function currencyFlag(text: string): string {
  if (CURRENCY_PATTERN.test(text.toUpperCase())) return text.toUpperCase()
  throw new InvalidArgumentError('Give a currency code such as USD.')
}

/** `Europe/London`, `UTC+2`, `+05:30` or `America/New_York+7`. */
export function clockFlag(text: string): BrokerClock {
  const [, name = text, sign, hours = 0, minutes = 0] = /^(.*?)([-+])(\d{1,2})(?::?(\d\d))?$/.exec(text) ?? []
  // In the zone database's own Etc/GMT+2 the sign runs the other way, so such a name is taken whole.
  if (/^Etc\//i.test(text) && isZone(text)) return { zone: text, shiftHours: 0 }
  const zone = /^(GMT|UTC|)$/i.test(name) ? 'UTC' : name
  const shift = Number(hours) + Number(minutes) / 60
  if (isZone(zone) && shift <= 14) return { zone, shiftHours: sign === '-' ? 0 - shift : shift }
  throw new InvalidArgumentError('Give a time zone such as Europe/London, UTC+2 or America/New_York+7.')
}

/** `--column "Gewinn=net"`, once for each column. */
export function columnFlag(text: string, before: Record<string, Role> = {}): Record<string, Role> {
  const [, heading, role = ''] = /^(.+)=(\w+)$/s.exec(text) ?? []
  if (heading && isRole(role)) return { ...before, [heading]: role }
  throw new InvalidArgumentError(
    `Give a heading or a column's number, "=", and one of: ${ROLE_NAMES.join(', ')}.`,
  )
}

export const repeatedFlag = (text: string, earlier: string[]) => [...earlier, text]

/** `--by setup,session`, or the flag twice. */
export const listFlag = (text: string, earlier: string[]) => [
  ...earlier,
  ...text.split(',').map((one) => one.trim()),
]

export function fieldFlag(
  text: string,
  before: Record<string, FieldChoice> = {},
): Record<string, FieldChoice> {
  const [, heading = text, word] = /^(.+)=(\w+)$/s.exec(text) ?? []
  const choice = FIELD_CHOICES.find((one) => one === (word ?? 'yes'))
  if (choice) return { ...before, [heading]: choice }
  throw new InvalidArgumentError(`Give a heading, alone or with "=" and one of: ${FIELD_CHOICES.join(', ')}.`)
}

/** `1.5`, or with its unit as a trader writes it: `1.5R`, `2x`, `50%`. */
export const numberFlag =
  (unit: string) =>
  (text: string): number => {
    const number = text.toLowerCase().endsWith(unit.toLowerCase()) ? text.slice(0, -unit.length) : text
    if (/^\d*\.?\d+$/.test(number)) return Number(number)
    throw new InvalidArgumentError('Give a number such as 2 or 1.5.')
  }

export function portFlag(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text)
  throw new InvalidArgumentError('Give a port number from 0 to 65535.')
}

export function answerFlag(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, code, answer] = /^([^=]+)=(.+)$/.exec(text) ?? []
  if (!code || !answer)
    throw new InvalidArgumentError('Write it as the question does, such as unread-rows=leave-out.')
  return { ...earlier, [code]: answer }
}
