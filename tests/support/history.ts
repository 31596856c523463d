// An account's history as the broker knows it. The report writers print it as each terminal would.
import { pick, seededRandom } from '../../src-shared/analysis/statistics/random.ts'

export const cents = (amount = 0) => Math.round(amount * 100)
export const total = (amounts) => amounts.reduce((sum, amount) => sum + cents(amount), 0) / 100

export function history(overrides = {}) {
  return {
    login: '5550001',
    currency: 'USD',
    server: 'Example-Live',
    company: 'Example Markets Ltd',
    holder: 'Test Trader',
    savedAt: '2026.04.01 12:00:00',
    positions: [],
    cash: [{ ticket: 1, time: '2026.01.02 09:00:00', type: 'balance', amount: 10_000, comment: 'Deposit' }],
    ...overrides,
  }
}

export function exit(overrides = {}) {
  return { time: '2026.03.02 14:00:00', lots: 1, price: 1.09, profit: 500, ...overrides }
}

/** By default one lot of EURUSD that gains 50 pips, $500. */
export function position(ticket, overrides = {}) {
  const opening = {
    symbol: 'EURUSD',
    side: 'buy',
    lots: 1,
    openTime: '2026.03.02 10:00:00',
    openPrice: 1.085,
  }
  return { ticket, ...opening, exits: [exit()], ...overrides }
}

/** Positions on days of their own, so that each is an idea by itself. */
export function positionsApart(count) {
  return Array.from({ length: count }, (_, index) => {
    const day = `2026.03.${10 + index}`
    return position(100 + index, { openTime: `${day} 10:00:00`, exits: [exit({ time: `${day} 14:00:00` })] })
  })
}

export const openLots = ({ lots, exits }) => total([lots, ...exits.map((one) => -one.lots)])

/** The history as it stood at an earlier time. */
export function asAt(whole, savedAt) {
  const positions = whole.positions
    .filter((one) => one.openTime <= savedAt)
    .map((one) => ({ ...one, exits: one.exits.filter(({ time }) => time <= savedAt) }))
  return { ...whole, savedAt, positions, cash: whole.cash.filter(({ time }) => time <= savedAt) }
}

/** What a journal must show: worked out from the history itself, in whole cents. */
export function expectedFigures({ positions }) {
  const netOf = (one) =>
    total([
      one.entryCommission,
      ...one.exits.flatMap((part) => [part.profit, part.commission, part.swap, part.fee]),
    ])
  const closed = positions.filter((one) => openLots(one) === 0)
  return {
    closedTrades: closed.length,
    openTrades: positions.length - closed.length,
    wins: closed.filter((one) => netOf(one) > 0).length,
    losses: closed.filter((one) => netOf(one) < 0).length,
    net: total(positions.filter((one) => one.exits.length > 0).map(netOf)),
  }
}

const terminalTime = (instant) =>
  new Date(instant).toISOString().slice(0, 19).replaceAll('-', '.').replace('T', ' ')

const MARKETS = [
  { symbol: 'EURUSDm', price: 108_500, scale: 1e5 },
  { symbol: 'GBPUSDm', price: 127_000, scale: 1e5 },
  { symbol: 'GOLD', price: 240_000, scale: 100 },
]

/** Overlapping positions on three symbols; about one in ten closes in parts, and the last two stay open. */
export function randomHistory(seed, count, overrides = {}) {
  const random = seededRandom(seed)
  const whole = (limit) => Math.floor(random() * limit)
  let now = Date.UTC(2020, 0, 6)
  const positions = Array.from({ length: count }, (_, index) => {
    const { symbol, price, scale } = pick(MARKETS, random)
    const direction = random() < 0.5 ? 1 : -1
    const entry = price + whole(2000)
    const sizes = Array.from({ length: random() < 0.1 ? 2 + whole(2) : 1 }, () => 1 + whole(150))
    const hundredths = sizes.reduce((sum, size) => sum + size)
    let time = (now += (60 + whole(3000)) * 1000)
    const exits = sizes.map((size) => {
      const points = whole(900) - 440
      return {
        time: terminalTime((time += (30 + whole(9000)) * 1000)),
        lots: size / 100,
        price: (entry + direction * points) / scale,
        profit: (points * size) / 100,
        commission: (-3 * size) / 100,
        swap: random() < 0.2 ? -whole(300) / 100 : 0,
      }
    })
    return {
      ticket: 40_000_000 + index * 10,
      symbol,
      side: direction > 0 ? 'buy' : 'sell',
      lots: hundredths / 100,
      openTime: terminalTime(now),
      openPrice: entry / scale,
      firstStop: (entry - direction * 450) / scale,
      lastStop: (entry - direction * whole(450)) / scale,
      entryCommission: (-3 * hundredths) / 100,
      comment: random() < 0.3 ? 'breakout' : undefined,
      exits: index >= count - 2 ? exits.slice(0, -1) : exits,
    }
  })
  const cash = [
    { ticket: 1, time: '2020.01.02 09:00:00', type: 'balance', amount: 100_000, comment: 'Deposit' },
  ]
  return history({ positions, cash, savedAt: terminalTime(now + 3 * 86_400_000), ...overrides })
}
