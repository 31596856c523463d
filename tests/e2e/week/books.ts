// Three brokers' statements, and what they add up to. Nothing here is worked out by Pipbook's own code.
import { cents, history } from '../../support/history.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { xlsx } from '../../support/fileWriters.ts'
import { mt5Html, mt5Rows } from '../../support/mt5Report.ts'
import { TEXTS } from './texts.ts'

export const CURRENCIES = ['USD', 'EUR', 'JPY']
const POSITIONS_EACH = 243

/** Days count from 1 January 2023. Around noon, the broker's date is also UTC's. */
const brokerTime = (day, hour) =>
  `${new Date(Date.UTC(2023, 0, 1 + day)).toISOString().slice(0, 10).replaceAll('-', '.')} ${hour}:00:00`

/** One every third day for two years. Each seventh closes in two parts, some of them across a month's end. */
function positions({ symbol, openPrice, perUnit, hour, stride }) {
  return Array.from({ length: POSITIONS_EACH }, (_, index) => {
    const lots = index % 7 === 3 ? [0.4, 0.6] : [1]
    const exits = lots.map((part, order) => ({
      time: brokerTime(3 * index + 2 * order, hour),
      lots: part,
      price: openPrice,
      profit: (((index + order) * stride) % 90_001) / perUnit - 42_000 / perUnit,
      commission: -(300 + index) / perUnit,
      swap: index % 5 === 0 ? -(17 + index) / perUnit : 0,
    }))
    const opening = { symbol, side: index % 2 ? 'buy' : 'sell', lots: 1, openPrice }
    const comment = index === POSITIONS_EACH - 1 ? TEXTS.brokerComment : undefined
    return { ticket: 1000 + 10 * index, ...opening, openTime: brokerTime(3 * index, 10), exits, comment }
  })
}

/** Added to the first dollar position while it was losing, and closed with it. The three are one idea, which wins. */
const ADDITIONS = [300.25, 200.1].map((profit, order) => ({
  ticket: 9000 + 10 * order,
  addedTo: 1000,
  symbol: 'GBPUSD',
  side: 'sell',
  lots: 1,
  openPrice: 1.27,
  openTime: brokerTime(0, 11 + order),
  exits: [{ time: brokerTime(0, 15), lots: 1, price: 1.27, profit, commission: -3.07, swap: 0 }],
}))

function account(login, currency, market, added = []) {
  const cash = [
    { ticket: 1, time: brokerTime(-2, 10), type: 'balance', amount: 5_000_000, comment: 'Deposit' },
  ]
  return history({
    login,
    currency,
    cash,
    positions: [...positions(market), ...added],
    savedAt: brokerTime(740, 12),
  })
}

const dollars = account(
  '7001',
  'USD',
  {
    symbol: 'GBPUSD',
    openPrice: 1.27,
    perUnit: 100,
    hour: 15,
    stride: 7919,
  },
  ADDITIONS,
)
const euros = account('7002', 'EUR', {
  symbol: 'EURGBP',
  openPrice: 0.85,
  perUnit: 100,
  hour: 14,
  stride: 6007,
})
const yen = account('7003', 'JPY', { symbol: 'AUDJPY', openPrice: 98.5, perUnit: 1, hour: 13, stride: 4421 })

export const STATEMENTS = [
  { currency: 'USD', positions: dollars.positions.length, name: TEXTS.file, buffer: mt5Html(dollars) },
  { currency: 'EUR', positions: euros.positions.length, name: 'Statement.htm', buffer: mt4Html(euros) },
  {
    currency: 'JPY',
    positions: yen.positions.length,
    name: 'ReportHistory.xlsx',
    buffer: xlsx([mt5Rows(yen)], { encoding: 'utf-16le' }),
  },
]

/** Every closing in the statements, with its net in cents. */
export const IMPORTED = [dollars, euros, yen].flatMap(({ currency, positions: all }) =>
  all.flatMap(({ ticket, addedTo = ticket, exits }) =>
    exits.map(({ time, profit, commission, swap }) => ({
      currency,
      position: ticket,
      idea: addedTo,
      day: time.slice(0, 10).replaceAll('.', '-'),
      month: time.slice(0, 7).replace('.', '-'),
      net: cents(profit) + cents(commission) + cents(swap),
    })),
  ),
)

/** The closings that are typed in during the week. */
export const TYPED = [
  // 1.5 lots of EURUSD from 1.08500 to 1.08763 is $394.50, less $10.53 of commission.
  { currency: 'USD', position: 'planned', idea: 'planned', net: 38_397 },
  // The other 2.5 lots, to 1.08411.
  { currency: 'USD', position: 'planned', idea: 'planned', net: -22_250 },
  // On the laptop, by its net.
  { currency: 'EUR', position: 'laptop', idea: 'laptop', month: '2024-12', net: -12_345 },
]

/** Cents for each currency. */
export function totalsOf(amounts) {
  const sumIn = (currency) => amounts.reduce((sum, one) => sum + (one.currency === currency ? one.net : 0), 0)
  return Object.fromEntries(CURRENCIES.map((currency) => [currency, sumIn(currency)]))
}

export const TOTALS = totalsOf([...IMPORTED, ...TYPED])
export const TRADES = 3 * POSITIONS_EACH + ADDITIONS.length + 2
export const IDEAS = TRADES - ADDITIONS.length

/** For each currency: how many there are of `positions` or `ideas`, how many of them won, and the net in cents. */
export function resultsOf(count) {
  const resultsIn = (currency) => {
    const closings = [...IMPORTED, ...TYPED].filter((one) => one.currency === currency)
    const trades = Map.groupBy(closings, ({ position, idea }) => (count === 'ideas' ? idea : position))
    const wins = [...trades.values()].filter((own) => totalsOf(own)[currency] > 0).length
    return { trades: trades.size, wins, net: TOTALS[currency] }
  }
  return Object.fromEntries(CURRENCIES.map((currency) => [currency, resultsIn(currency)]))
}

export const written = (currency, net) =>
  new Intl.NumberFormat('en-US', { style: 'currency', currency, signDisplay: 'exceptZero' }).format(net / 100)

/** The amounts that a screen's text shows. */
export function amountsIn(text) {
  return [...text.matchAll(/([+-]?)([$€¥])([\d,]+(?:\.\d\d)?)/g)].map(([, sign, symbol, digits]) => ({
    currency: CURRENCIES['$€¥'.indexOf(symbol)],
    net: cents(Number(sign + digits.replaceAll(',', ''))),
  }))
}
