// A seeded random walk of EURUSD, tick by tick, and a trader who enters it by chance.
import { seededRandom } from '../../src-shared/analysis/statistics/random.ts'

const START = Date.UTC(2020, 0, 6)
const TICKS = 6
/** In points of 0.00001. A minute moves about 20. */
const [TICK, SPREAD, STOP] = [14, 3, 150]

const priceOf = (points) => points / 1e5
const timeOf = (at) => new Date(at).toISOString().slice(0, 19)

/**
 * One entry `every` so many minutes, of `copies` positions. The trader takes half an R, is stopped, or gives up after two
 * hours. With an `edge`, the price drifts that many points a minute towards the latest entry.
 */
export function randomMarket(seed, { entries, every = 180, copies = 1, edge = 0, alwaysLong = false }) {
  const random = seededRandom(seed)
  const [bars, trades] = [[], []]
  let [level, direction, open] = [300_000, 0, []]

  function close({ at: openedAt, way, entry }, at, exit) {
    const closing = {
      time: timeOf(at),
      lots: '1',
      price: String(priceOf(exit)),
      profit: String(way * (exit - entry)),
    }
    const facts = {
      symbol: 'EURUSD',
      side: way > 0 ? 'LONG' : 'SHORT',
      lots: '1',
      openTime: timeOf(openedAt),
      openPrice: String(priceOf(entry)),
      firstStop: String(priceOf(entry - way * STOP)),
      firstTarget: String(priceOf(entry + 2 * way * STOP)),
      closings: [{ ...closing, commission: '-3' }],
    }
    for (let copy = 0; copy < copies; copy++) trades.push(facts)
  }

  for (let minute = 0; minute < entries * every + 180; minute++) {
    const at = START + minute * 60_000
    const first = Math.round(level)
    let [high, low, bid] = [first, first, first]
    for (let tick = 0; tick < TICKS; tick++) {
      level += (2 * random() - 1) * TICK + (direction * edge) / TICKS
      bid = Math.round(level)
      high = Math.max(high, bid)
      low = Math.min(low, bid)
      if (open.length === 0) continue
      open = open.filter((one) => {
        const exit = one.way > 0 ? bid : bid + SPREAD
        const gain = one.way * (exit - one.entry)
        const ends = gain <= -STOP || gain >= STOP / 2 || at - one.at >= 7_200_000
        if (ends) close(one, at, exit)
        return !ends
      })
    }
    const spread = priceOf(SPREAD)
    bars.push({
      at,
      open: priceOf(first),
      high: priceOf(high),
      low: priceOf(low),
      close: priceOf(bid),
      spread,
    })
    if (minute % every === 0 && minute < entries * every) {
      direction = alwaysLong || random() < 0.5 ? 1 : -1
      open.push({ at, way: direction, entry: direction > 0 ? bid + SPREAD : bid })
    }
  }
  return { bars, trades }
}

/** Those bars as a BarSource, up to `end`. */
export function sourceOver(bars, end = Infinity) {
  const placeOf = (at) => Math.max(0, Math.ceil((at - START) / 60_000))
  return {
    between: (from, to) => bars.slice(placeOf(from), placeOf(Math.min(to, end) + 1)),
    daySpans: () => [],
  }
}
