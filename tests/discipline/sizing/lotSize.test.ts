import { assert, integer, property } from 'fast-check'
import { describe, expect, test } from 'vitest'
import { lotSize, openRisk } from '../../../src-shared/discipline/sizing/lotSize.ts'
import { marketOf } from '../../../src-shared/sources/prices/pricing.ts'
import { held, percent, rulesOf, statusAt, word } from '../../support/limits.ts'

const NOON = '2026-02-11T12:00Z'
const market = (...symbols) => ({ currency: 'USD', contracts: {}, symbols })
const order = (symbol, entry, stop, changes) => ({
  symbol,
  entry,
  stop,
  risk: '1000',
  commission: '0',
  ...changes,
})
const spec = (symbol, changes) => ({
  symbol,
  tickSize: '0.001',
  tickValue: '0.64',
  contractSize: '100000',
  minLots: '0.01',
  maxLots: '100',
  lotStep: '0.01',
  ...changes,
})

describe('the size for a risk', () => {
  test('1% of $100,000 on USDJPY at 150.00, with 25 pips and $7 a lot, is 5.74 lots', () => {
    const yen = (risk) => order('USDJPY', '150', '149.75', { commission: '7', risk })
    expect(lotSize(yen('1000'), market())).toMatchObject({ lots: '5.74', loss: '998.44', binds: 'risk' })
    expect(lotSize(yen('1000.19'), market())).toMatchObject({ lots: '5.75', loss: '1000.18' })
    // The terminal's tick value is of the present price, not the stop's.
    expect(lotSize(yen('1000'), market(spec('USDJPY', { tickValue: '0.66667' }))).lots).toBe('5.74')
  })

  test('a tick worth a hundred times what the contract says does not give a hundred times the size', () => {
    const cents = spec('USDJPY', { contractSize: '1000', tickValue: '0.66667', bid: '150', maxLots: '1000' })
    const yen = order('USDJPY', '150', '149.75', { commission: '7' })
    expect(lotSize(yen, market(cents))).toMatchObject({ lots: '5.74', by: 'tickValue' })
  })

  test('a size that fits exactly is not lost to floating point', () => {
    // In floating point the distance is 0.0030000000000001137, which would give 0.28.
    expect(lotSize(order('EURUSD', '1.1', '1.097', { risk: '87' }), market())).toMatchObject({
      lots: '0.29',
      loss: '87',
    })
    expect(lotSize(order('XAUUSD', '2400', '2404'), market()).lots).toBe('2.5')
  })

  test('no size loses more than the risk, and one step more always would', async () => {
    const whole = (min, max) => integer({ min, max })
    await assert(
      property(
        whole(100_000, 160_000),
        whole(1, 3000),
        whole(1, 900_000),
        whole(0, 900),
        (stop, points, cents, fee) => {
          const typed = { risk: String(cents / 100), commission: String(fee / 100) }
          const { lots } = lotSize(
            order('USDJPY', String((stop + points) / 1000), String(stop / 1000), typed),
            market(),
          )
          // In cents, times 100 and the stop: whole numbers throughout.
          const perStep = BigInt(points) * 10_000_000n + BigInt(fee * stop)
          expect(BigInt(Math.round(lots * 100))).toBe(BigInt(cents * 100 * stop) / perStep)
        },
      ),
    )
  })

  test("a cross takes the terminal's tick value or the trader's rate, and is never guessed", () => {
    const cross = order('GBPJPY', '190', '190.5')
    expect(lotSize(cross, market())).toEqual({ needs: 'rate', pair: 'USDJPY' })
    expect(lotSize({ ...cross, rate: { pair: 'GBPUSD', value: '1.25' } }, market())).toMatchObject({
      needs: 'rate',
    })
    expect(lotSize({ ...cross, rate: { pair: 'USDJPY', value: '150' } }, market())).toMatchObject({
      lots: '3',
      loss: '1000',
    })
    expect(lotSize(cross, market(spec('GBPJPY.r')))).toMatchObject({
      lots: '3.12',
      loss: '998.4',
      by: 'tickValue',
    })
    const pounds = order('EURGBP', '0.85', '0.848', { rate: { pair: 'GBPUSD', value: '1.25' } })
    expect(lotSize(pounds, market()).lots).toBe('4')
  })

  test('a tick value from over a day ago is no rate', () => {
    const live = word(NOON, 1, 1, { symbols: [spec('GBPJPY')] })
    const at = (time) => lotSize(order('GBPJPY', '190', '190.5'), marketOf(market(), live, Date.parse(time)))
    expect([at('2026-02-12T12:00Z').lots, at('2026-02-12T12:01Z').needs]).toEqual(['3.12', 'rate'])
  })

  test('an unknown symbol needs its contract', () => {
    const cocoa = order('COCOA', '8000', '7950')
    expect(lotSize(cocoa, market())).toEqual({ needs: 'contract' })
    expect(lotSize({ ...cocoa, contract: { size: '10', currency: 'USD' } }, market()).lots).toBe('2')
  })

  test("the broker's contract, step, smallest and largest order apply", () => {
    const dow = (changes) =>
      market(spec('US30', { contractSize: '10', tickSize: '1', tickValue: '10', ...changes }))
    const typed = order('us30', '42000', '41970')
    expect(lotSize(typed, dow({ lotStep: '0.25' })).lots).toBe('3.25')
    expect(lotSize(typed, dow({ maxLots: '2' }))).toMatchObject({ lots: '2', loss: '600', binds: 'maxLots' })
    expect(lotSize(typed, dow({ minLots: '5' }))).toMatchObject({
      lots: '0',
      smallest: { lots: '5', loss: '1500' },
    })
    expect(lotSize(typed, dow({ contractSize: '1', tickValue: '5' })).lots).toBe('6.66')
  })
})

describe('the cap', () => {
  const TWO_STEP = rulesOf('ftmo-2-step-1')
  const FIFTY_PIPS = order('EURUSD', '1.1', '1.095')
  function sizeWith(rules, lost, positions = [], typed = FIFTY_PIPS, time = '2026-02-11T09:00Z') {
    const equity = positions.reduce((total, { floating }) => total + Number(floating), 100_000 - lost)
    const live = word(NOON, 100_000 - lost, equity, { positions })
    return lotSize(typed, market(), statusAt(NOON, rules, { trades: [[time, -lost]], live }))
  }

  test('an open stop is counted once: its floating loss, and then the rest of the way', () => {
    // 5,000 - 4,000 closed - 200 floating - 300 more to its stop.
    expect(sizeWith(TWO_STEP, 4000, [held()])).toMatchObject({
      lots: '1',
      uncapped: '2',
      binds: 'dailyLoss',
      budget: '500',
    })
  })

  test('floating profit that a stop would give back is no room', () => {
    const winner = held({ side: 'SHORT', price: '1.09', floating: '1000', stop: '1.099' })
    expect(sizeWith(TWO_STEP, 4500, [winner])).toMatchObject({ lots: '1.2', budget: '600' })
  })

  test('open positions pay half the commission to get out, and convert at their own stops', () => {
    const yen = held({
      symbol: 'USDJPY',
      lots: '2',
      openPrice: '151.5',
      price: '151.5',
      stop: '150',
      floating: '0',
    })
    expect(openRisk([yen], market(), { commission: '7' }).total).toBe('2007')
    // 3.00 to the stop, and 3.5 cents to get out.
    expect(openRisk([held({ lots: '0.01' })], market(), { commission: '7' }).total).toBe('3.04')
  })

  test('it names the rule that binds', () => {
    expect(sizeWith(TWO_STEP, 1000)).toMatchObject({ lots: '2', binds: 'risk' })
    expect(
      sizeWith({ ...TWO_STEP, dailyLoss: undefined }, 9700, [], FIFTY_PIPS, '2026-02-09T09:00Z'),
    ).toMatchObject({
      lots: '0.6',
      binds: 'maxLoss',
    })
    expect(sizeWith({ ...TWO_STEP, riskPerTrade: percent(0.5) }, 0)).toMatchObject({
      lots: '1',
      binds: 'riskPerTrade',
    })
    expect(sizeWith({ ...TWO_STEP, tradesPerDay: 1 }, 0)).toMatchObject({ lots: '0', binds: 'tradesPerDay' })
  })

  test('where touching the floor is a breach, the size stays off it', () => {
    expect(sizeWith({ ...TWO_STEP, breach: 'touch' }, 4500).lots).toBe('0.99')
    expect(sizeWith(TWO_STEP, 4500).lots).toBe('1')
  })

  test('it gives no size when the smallest is too much, or open stops already take all the room', () => {
    expect(sizeWith(TWO_STEP, 4996)).toMatchObject({
      lots: '0',
      binds: 'dailyLoss',
      budget: '4',
      smallest: { loss: '5' },
    })
    expect(sizeWith(TWO_STEP, 4700, [held()])).toMatchObject({ lots: '0', budget: '0' })
  })

  test('a position with no stop is unbounded, and one that cannot be priced is not passed over', () => {
    const positions = [
      held({ stop: undefined }),
      held({ symbol: 'COCOA' }),
      held({ symbol: 'COCOA', risk: '275' }),
    ]
    // 200 of the typed risk is in the equity already.
    const { total, stops } = openRisk(positions, market(), { commission: '0' })
    expect([total, stops.map(({ gap }) => gap)]).toEqual(['75', ['unbounded', 'unpriced', undefined]])
  })
})
