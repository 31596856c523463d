// How a field's values and groups read, and their order.
import { formatMoney } from '../../platform/money/currency.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { formatDuration } from '../../platform/time/durations.ts'
import { MINUTE } from '../../platform/time/zones.ts'
import { formatR } from '../columns/unit.ts'
import { isNumeric, type Description } from '../fields/field.ts'
import { readBand } from './bands.ts'

type Measured = Pick<Description, 'unit' | 'outOf'>

const plain = (value: number, maximumFractionDigits = 8) =>
  (value || 0).toLocaleString('en-US', { maximumFractionDigits, signDisplay: 'negative' })

/** A number of one trade. Money needs that trade's currency. */
export function showValue({ unit, outOf }: Measured, value: number, currency?: string): string {
  if (unit === 'money' && currency) return formatMoney(value, currency)
  if (unit === 'minutes') return formatDuration(Math.round(value * MINUTE))
  if (unit === 'r') return formatR(value)
  if (unit === 'percent') return `${plain(value, 2)}%`
  if (unit === 'pips') return plain(value, 1)
  if (unit === 'ratio') return plain(value, 2)
  return outOf ? `${value} of ${outOf}` : plain(value)
}

function bandLabel(field: Measured, name: string): string {
  const show = (value: number) =>
    field.unit === 'r' ? `${plain(value, 2)}R` : showValue({ unit: field.unit }, value)
  const band = readBand(name)
  if (!band) return showValue(field, Number(name))
  if (field.unit === 'count' && band.until < Infinity)
    return [...new Set([Math.max(1, band.from), band.until - 1])].join(' to ')
  if (band.from === -Infinity) return `Under ${show(band.until)}`
  return band.until === Infinity ? `${show(band.from)} or more` : `${show(band.from)} to ${show(band.until)}`
}

/** `Stop-out` for `stopOut`, and `5 min to 15 min` for `5..15`. */
export function groupLabel(field: Description, name: string): string {
  if (isNumeric(field.type)) return bandLabel(field, name)
  if (field.type === 'yesNo') return name === 'true' ? 'Yes' : 'No'
  return field.nameOf?.(name) ?? name
}

/** The values that a field can have, where it can have no others. */
export function closedList({ type, isClosed, choices }: Description): readonly string[] | undefined {
  return type === 'yesNo' ? ['true', 'false'] : isClosed ? choices : undefined
}

const alphabet = new Intl.Collator('en', { numeric: true })

/** Numbers rise, a closed list and a trader's own keep their order, and any other goes by the alphabet. */
export function inOrder(field: Description, names: Iterable<string>): string[] {
  const list = closedList(field)
  const placeOf = (name: string) => list?.indexOf(name) ?? readBand(name)?.from ?? Number(name)
  const own = (field.section === 'Your fields' && field.choices) || []
  function ownPlaceOf(name: string): number {
    const place = own.findIndex((one) => sameLabel(one, name))
    return place < 0 ? own.length : place
  }
  return [...names].sort((a, b) =>
    list || isNumeric(field.type)
      ? placeOf(a) - placeOf(b)
      : ownPlaceOf(a) - ownPlaceOf(b) || alphabet.compare(groupLabel(field, a), groupLabel(field, b)),
  )
}
