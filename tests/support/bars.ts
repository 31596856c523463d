// One-minute bars of EURUSD, given in pips above 1.0800, and the files that terminals export them in.
import { exit, position } from './history.ts'

export const pips = (count) => Math.round(108_000 + count * 10) / 1e5

/** Each row is open, high, low and close. A null is a minute with no bar. */
export function barsFrom(start, rows, spread) {
  return rows.flatMap((row, index) => {
    if (!row) return []
    const [open, high, low, close] = row.map(pips)
    const time = new Date(Date.parse(`${start}Z`) + index * 60_000).toISOString().slice(0, 19)
    return [{ time, open, high, low, close, spread }]
  })
}

export const flat = (minutes, level) =>
  Array.from({ length: minutes }, () => [level, level + 1, level - 1, level])

/** Bought at 50 with a stop at 30 and a target at 90, and sold at 60: $100, less $7, on a risk of $200. */
export const BOUGHT = position(10, {
  openTime: '2026.03.02 10:00:30',
  firstStop: 1.083,
  firstTarget: 1.089,
  lastStop: 1.085,
  target: 1.0875,
  exits: [exit({ time: '2026.03.02 10:04:20', price: 1.086, profit: 100, commission: -7 })],
})

/** While BOUGHT is open its whole bars fall to 42 and rise to 72. A minute after it closes they reach 90. */
export const AROUND_BOUGHT = barsFrom(
  '2026-03-02T10:00:00',
  [
    [50, 75, 25, 52],
    [52, 55, 42, 44],
    [44, 72, 44, 70],
    [70, 71, 61, 62],
    [62, 80, 35, 60],
    [60, 91, 58, 88],
  ],
  0.0001,
)

const cellsOf = ({ time, open, high, low, close }, clock) => [
  time.slice(0, 10).replaceAll('-', '.'),
  time.slice(11, 11 + clock),
  ...[open, high, low, close].map((price) => price.toFixed(5)),
  37,
]

export const mt4Bars = (bars) => bars.map((bar) => `${cellsOf(bar, 5)}\r\n`).join('')

export function mt5Bars(bars) {
  const headings = ['DATE', 'TIME', 'OPEN', 'HIGH', 'LOW', 'CLOSE', 'TICKVOL', 'VOL', 'SPREAD']
  const rows = bars.map((bar) => [...cellsOf(bar, 8), 0, Math.round(bar.spread * 1e5)])
  return [headings.map((name) => `<${name}>`), ...rows].map((row) => `${row.join('\t')}\r\n`).join('')
}

/** As MetaApi lists them, in winter. */
export const asCandles = (bars) =>
  bars.map(({ time, spread = 0, ...prices }) => ({
    ...prices,
    time: new Date(Date.parse(`${time}Z`) - 2 * 3_600_000).toISOString(),
    brokerTime: `${time.replace('T', ' ')}.000`,
    spread: Math.round(spread * 1e5),
  }))

/** One of MT4's own history files. Version 400 has a short time, and its low before its high. */
export function hstFile(bars, { version = 401, symbol = 'EURUSD', minutes = 1 } = {}) {
  const header = Buffer.alloc(148)
  header.writeInt32LE(version)
  header.write('(C)opyright 2003, MetaQuotes Software Corp.', 4)
  header.write(symbol, 68)
  header.writeInt32LE(minutes, 80)
  header.writeInt32LE(5, 84)
  const records = bars.map(({ time, open, high, low, close }) => {
    const seconds = Date.parse(`${time}Z`) / 1000
    const parts =
      version === 400
        ? [Int32Array.of(seconds), Float64Array.of(open, low, high, close, 37)]
        : [
            BigInt64Array.of(BigInt(seconds)),
            Float64Array.of(open, high, low, close),
            Int32Array.of(37, 0, 0, 0, 0),
          ]
    return parts.map(({ buffer }) => Buffer.from(buffer))
  })
  return Buffer.concat([header, ...records.flat()])
}
