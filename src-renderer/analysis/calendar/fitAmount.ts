import type { Tally } from '#shared/analysis/calendar/calls.ts'
import { formatIn, isMoney } from '#shared/journal/columns/unit.ts'
import { round } from '#shared/platform/money/decimal.ts'
import { formatShort } from '../../platform/ui/format.ts'

/** In pixels, in a cell's type, where a sign is as wide as a digit. */
const DIGIT = 7.8
const MARK = 3.4

const widthOf = (text: string) => [...text].reduce((sum, one) => sum + (/[.,\s]/.test(one) ? MARK : DIGIT), 0)

type Net = Tally['nets'][number]

/** With no unit. */
export const bareAmount = ({ net, unit }: Net) =>
  isMoney(unit) || Math.abs(Number(net)) >= 1
    ? formatShort(net, undefined, 2)
    : formatShort(round(net, 2), undefined, 2)

/** The fullest way to write an amount in `room` pixels. The last one leaves out the unit. */
export function fitAmount(amount: Net, room: number): string {
  const { net, unit } = amount
  const shorter = isMoney(unit) ? [3, 2].map((digits) => formatShort(net, unit, digits)) : []
  return [formatIn(unit, net), ...shorter].find((text) => widthOf(text) <= room) ?? bareAmount(amount)
}
