import { counted } from '../../platform/text/words.ts'
import type { BarsAdded, BarsImported } from './calls.ts'

/** As MetaTrader writes it: M5, H4, D1. */
export function timeframeName(minutes: number): string {
  return minutes === 1440 ? 'D1' : minutes % 60 === 0 ? `H${minutes / 60}` : `M${minutes}`
}

const describeMeasured = (measured: number) =>
  measured === 0 ? '' : ` ${counted(measured, 'trade has', 'trades have')} new figures.`

export function describeAdded({ bars, measured }: BarsAdded): string {
  return `Read ${counted(bars, 'bar')}.${describeMeasured(measured)}`
}

export function describeImported(imported: BarsImported): string {
  const { bars, minutes, symbol, accountName, measured, misfits, hasSpread } = imported
  return [
    `Read ${counted(bars, `${timeframeName(minutes)} bar`)} of ${symbol} for ${accountName}.`,
    describeMeasured(measured),
    misfits > 0 ? ` They do not fit the prices of at least ${counted(misfits, 'trade')}.` : '',
    minutes > 1 ? ' They are drawn on the chart. Exit figures need M1 bars.' : '',
    measured > 0 && !hasSpread ? ' The file has no spread, so shorts are measured on bid prices.' : '',
  ].join('')
}
