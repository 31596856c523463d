import { basename } from 'node:path'
import { minuteOf, type TimedBar } from '#shared/sources/prices/bar.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { seededRandom } from '#shared/analysis/statistics/random.ts'
import { onBrokerClock, readingOf, wallAt, type Time } from '#shared/platform/time/brokerClock.ts'
import { HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import { hasBars, withBars } from '../../sources/prices/barFile.ts'
import { addBars } from '../../sources/prices/barStore.ts'
import { positionAt, type Position } from '../../sources/prices/position.ts'
import { listAccounts } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { MARKETS } from './sampleTrades.ts'

type Market = (typeof MARKETS)[number]

/** A bid that a minute must close at, and how far the bars go on after it. */
interface Pin {
  at: number
  bid: number
  until: number
}

const [BEFORE, AFTER] = [HOUR, 11 * HOUR]
/** As shares of the market's usual stop. */
const [STEP, SPREAD] = [0.07, 0.03]

function pinsOf({ trade: { facts }, clock }: Position, market: Market, now: number): Pin[] {
  const latest = wallAt(now, clock)
  const pin = (time: Time, price: string | undefined, isBuy: boolean): Pin => {
    const at = minuteOf(onBrokerClock(readingOf(time), clock))
    return {
      at,
      bid: Number(price) - (isBuy ? market.stop * SPREAD : 0),
      until: Math.min(latest, at + AFTER),
    }
  }
  const closings = facts.closings.map(({ time, price }) => pin(time, price, facts.side === 'SHORT'))
  return [pin(facts.openTime, facts.openPrice, facts.side === 'LONG'), ...closings].filter(
    ({ bid }) => bid > 0,
  )
}

/** A random walk that is drawn to each pin in turn, so that the sample's trades occur in it. */
function walkThrough(pins: Pin[], market: Market): TimedBar[] {
  const random = seededRandom(market.price * 1000)
  const noise = () => (random() + random() + random() - 1.5) * 2 * market.stop * STEP
  const scale = 10 ** market.places
  const rounded = (price: number) => Math.round(price * scale) / scale
  const bars: TimedBar[] = []
  let [at, price] = [-Infinity, 0]
  function step(close: number): void {
    const [high, low] = [
      Math.max(price, close) + Math.abs(noise()) / 2,
      Math.min(price, close) - Math.abs(noise()) / 2,
    ]
    const spread = rounded(market.stop * SPREAD)
    bars.push({
      at,
      open: rounded(price),
      high: rounded(high),
      low: rounded(low),
      close: rounded(close),
      spread,
    })
    ;[at, price] = [at + MINUTE, close]
  }
  const areJoined = (pin?: Pin, next?: Pin) => pin && next && next.at <= pin.until + 2 * BEFORE
  for (const [index, pin] of pins.entries()) {
    if (!areJoined(pins[index - 1], pin)) [at, price] = [pin.at - BEFORE, pin.bid + 5 * noise()]
    while (at < pin.at) step(price + (pin.bid - price) / (1 + (pin.at - at) / MINUTE) + noise())
    if (at === pin.at) step(pin.bid)
    if (!areJoined(pin, pins[index + 1])) while (at <= pin.until) step(price + 2 * noise())
  }
  return bars
}

const making = new WeakMap<Journal, Promise<void>>()

async function makeBarsOf(journal: Journal, account: string, now: number): Promise<void> {
  const keys = journal.db.query.selectFrom('trades').select('key').where('account', '=', account)
  await withBars(journal, async (file) => {
    for (const market of MARKETS) {
      const positions = journal.db
        .all(keys.where('symbol', '=', market.symbol))
        .flatMap(({ key }) => positionAt(journal, key) ?? [])
      const pins = positions
        .filter(({ trade }) => trade.id.startsWith(manualId('sample-')))
        .flatMap((position) => pinsOf(position, market, now))
      if (pins.length === 0) continue
      const bars = walkThrough(
        pins.toSorted((a, b) => a.at - b.at),
        market,
      )
      await addBars(journal, file, { account, symbol: market.symbol }, [bars])
    }
  })
}

async function makeBars(journal: Journal, now: number): Promise<void> {
  for (const { id } of listAccounts(journal)) await makeBarsOf(journal, id, now)
}

/** The sample's bars are made when they are first wanted, so that it opens no slower for them. */
export async function ensureSampleBars(journal: Journal, now: number): Promise<void> {
  if (basename(journal.file) !== 'sample.db') return
  if (!making.has(journal) && !hasBars(journal))
    making.set(
      journal,
      makeBars(journal, now).finally(() => making.delete(journal)),
    )
  await making.get(journal)
}
