import { html, money, price, wide } from './fileWriters.ts'
import { cents, openLots, total } from './history.ts'

const opposite = (side) => (side === 'buy' ? 'sell' : 'buy')
const byTime = (a, b) => (a.time < b.time ? -1 : a.time > b.time ? 1 : 0)

export function dealsOf({ positions, cash }) {
  const trading = positions.flatMap((one) => [
    {
      ...one,
      time: one.openTime,
      direction: 'in',
      price: one.openPrice,
      order: one.ticket,
      commission: one.entryCommission,
      fee: one.entryFee,
    },
    ...one.exits.map((exit, index) => ({
      symbol: one.symbol,
      side: opposite(one.side),
      direction: 'out',
      order: one.ticket + 5_000_000_000 + index * 1_000_000_000,
      ...exit,
    })),
  ])
  let balance = 0
  const moves = cash.map((entry) => ({ ...entry, profit: entry.amount }))
  return [...moves, ...trading].sort(byTime).map((deal, index) => {
    const net = total([deal.profit, deal.commission, deal.fee, deal.swap])
    return {
      ...deal,
      net,
      deal: deal.type ? deal.ticket : 900_000 + index,
      balance: (balance += deal.type === 'credit' ? 0 : cents(net)) / 100,
    }
  })
}

function positionRow(one) {
  const { exits } = one
  const closed = total(exits.map((exit) => exit.lots))
  const average = exits.reduce((sum, exit) => sum + exit.price * exit.lots, 0) / closed
  const sumOf = (name, ...more) => money(total([...more, ...exits.map((exit) => exit[name])]))
  // prettier-ignore
  return [
    one.openTime, one.ticket, one.symbol, one.side, { text: one.comment ?? '', span: 8, hidden: true },
    closed === one.lots ? one.lots : `${closed} / ${one.lots}`, price(one.openPrice), price(one.lastStop), price(one.target),
    exits.at(-1).time, price(Number(average.toFixed(6))), sumOf('commission', one.entryCommission), sumOf('swap'), wide(sumOf('profit'), 2),
  ]
}

function orderRow({ time, order, symbol, side, lots, firstStop, firstTarget, comment }) {
  return [
    time,
    order,
    symbol,
    side,
    `${lots} / ${lots}`,
    'market',
    price(firstStop),
    price(firstTarget),
    time,
    wide('filled', 2),
    wide(comment, 3),
  ]
}

function dealRow(deal) {
  // prettier-ignore
  return [
    deal.time, deal.deal, deal.symbol, deal.type ?? deal.side, deal.direction, deal.lots, price(deal.price), deal.order,
    { text: '', hidden: true }, money(deal.commission), money(deal.fee), money(deal.swap), money(deal.profit), money(deal.balance), deal.comment,
  ]
}

function openRow(one) {
  // prettier-ignore
  return [
    one.openTime, one.ticket, one.symbol, one.side, openLots(one), price(one.openPrice), price(one.lastStop), price(one.target),
    price(one.openPrice), wide(money(0), 2), money(12.34), wide(one.comment, 3),
  ]
}

/**
 * The rows of an MT5 Trade History Report. `word` translates each label, `from` starts the period, and
 * `withPositions: false` prints as older terminals did.
 */
export function* mt5Rows(history, { word = (label) => label, from = '', withPositions = true } = {}) {
  const headings = (text) =>
    text.split(', ').map((label) => (label === 'Cost' ? { text: word(label), hidden: true } : word(label)))
  const pair = (label, value) => [wide(`${word(label)}:`, 3), value]
  const all = dealsOf(history)
  const deals = all.filter((deal) => deal.time >= from)
  const trading = deals.filter((deal) => !deal.type)
  const { login, currency, server, netting } = history

  yield [wide(word('Trade History Report'), 14)]
  yield pair('Name', history.holder)
  yield pair(
    'Account',
    `${login}\u00a0(${currency},\u00a0${server},\u00a0${history.demo ? 'demo' : 'real'},\u00a0${netting ? 'Netting' : 'Hedge'})`,
  )
  yield pair('Company', history.company)
  yield pair('Date', history.savedAt.slice(0, 16))
  if (withPositions) {
    yield [wide(word('Positions'), 14)]
    yield headings(
      'Time, Position, Symbol, Type, Volume, Price, S / L, T / P, Time, Price, Commission, Swap, Profit',
    )
    for (const one of history.positions) if (one.exits.at(-1)?.time >= from) yield positionRow(one)
  }
  yield [wide(word('Orders'), 14)]
  yield headings('Open Time, Order, Symbol, Type, Volume, Price, S / L, T / P, Time, State, Comment')
  for (const deal of trading) yield orderRow(deal)
  yield [
    history.savedAt,
    77,
    'EURUSD',
    'buy limit',
    '1 / 0',
    price(1.01),
    '',
    '',
    history.savedAt,
    wide('canceled', 2),
  ]
  yield [wide(word('Deals'), 14)]
  yield headings(
    'Time, Deal, Symbol, Type, Direction, Volume, Price, Order, Cost, Commission, Fee, Swap, Profit, Balance, Comment',
  )
  for (const deal of deals) yield dealRow(deal)
  const balance = all.at(-1)?.balance ?? 0
  yield [
    wide('', 8),
    ...['commission', 'fee', 'swap', 'profit'].map((name) => money(total(deals.map((deal) => deal[name])))),
    money(balance),
  ]

  const open = history.positions.filter((one) => openLots(one) > 0)
  if (open.length > 0) {
    yield [wide(word('Open Positions'), 14)]
    yield headings(
      'Time, Position, Symbol, Type, Volume, Price, S / L, T / P, Market Price, Swap, Profit, Comment',
    )
    for (const one of open) yield openRow(one)
  }
  yield [...pair('Balance', money(balance)), '', ...pair('Free Margin', money(balance))]
  yield [...pair('Credit Facility', money(0)), '', ...pair('Margin', money(0))]
  yield [wide(word('Results'), 13)]
  const nets = trading.map((deal) => deal.net)
  yield [
    ...pair('Total Net Profit', money(total(nets))),
    ...pair('Gross Profit', money(total(nets.filter((net) => net > 0)))),
    ...pair('Gross Loss', money(total(nets.filter((net) => net < 0)))),
  ]
}

/** As the terminal saves it. */
export function mt5Html(history, options) {
  return html(mt5Rows(history, options), { encoding: 'utf-16le' })
}
