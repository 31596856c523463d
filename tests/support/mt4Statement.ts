import { html, money, price, wide } from './fileWriters.ts'
import { openLots, total } from './history.ts'

/** Each closed part has a ticket, and the remainder moves to the next. MT4 takes all commission at the close. */
export function partsOf(one) {
  const parts = [...one.exits, ...(openLots(one) > 0 ? [{ lots: openLots(one) }] : [])]
  return parts.map((part, index) => {
    const ticket = one.ticket + index
    const link =
      index < parts.length - 1 ? `to #${ticket + 1}` : index > 0 ? `from #${ticket - 1}` : one.comment
    const commission = total([part.commission, index === 0 && part.time ? one.entryCommission : 0])
    return {
      ...one,
      ...part,
      ticket,
      comment: link,
      commission,
      net: total([part.profit, commission, part.swap, part.fee]),
    }
  })
}

function* tradeRows(part, commentRows) {
  // prettier-ignore
  yield [
    { text: String(part.ticket), title: part.comment && `#2024 ${part.comment}` }, part.openTime, part.side, money(part.lots), part.symbol.toLowerCase(),
    price(part.openPrice), price(part.lastStop ?? 0), price(part.target ?? 0), part.time, price(part.price ?? part.openPrice),
    money(part.commission), money(part.fee), money(part.swap), money(part.time ? part.profit : 12.34),
  ]
  if (commentRows) yield [wide('', 9), 2024, wide(part.comment, 3)]
}

/** The rows of an MT4 statement. `word` translates each label, and `from` starts the period. */
export function* mt4Rows(history, { word = (label) => label, from = '', commentRows = false } = {}) {
  const headings =
    'Ticket, Open Time, Type, Size, Item, Price, S / L, T / P, Close Time, Price, Commission, Taxes, Swap, Profit'
      .split(', ')
      .map(word)
  const pair = (label, amount) => [wide(`${word(label)}:`, 2), wide(money(amount), 2)]
  const parts = history.positions.flatMap(partsOf)
  const closed = parts.filter((part) => part.time >= from)
  const cash = history.cash.filter((entry) => entry.time >= from)
  const deposits = (entries) =>
    total(entries.filter((entry) => entry.type === 'balance').map((entry) => entry.amount))
  const net = total(closed.map((part) => part.net))
  const balance = total([deposits(history.cash), ...parts.map((part) => part.net)])
  const [year, month, day, time] = history.savedAt.split(/[. ]/)
  const monthName = new Date(Date.UTC(2000, month - 1)).toLocaleString('en-US', {
    month: 'long',
    timeZone: 'UTC',
  })

  yield [
    wide(`${word('Account')}: ${history.login}`, 2),
    wide(`${word('Name')}: ${history.holder}`, 5),
    wide(`${word('Currency')}: ${history.currency}`, 2),
    wide(`${word('Leverage')}: 1:100`, 2),
    wide(`${year} ${monthName} ${Number(day)}, ${time.slice(0, 5)}`, 3),
  ]
  yield [wide(`${word('Closed Transactions')}:`, 13)]
  yield headings
  for (const entry of cash)
    yield [entry.ticket, entry.time, entry.type, wide(entry.comment, 10), money(entry.amount)]
  for (const part of closed) yield* tradeRows(part, commentRows)
  yield [
    77,
    history.savedAt,
    'buy limit',
    money(1),
    'eurusd',
    price(1.01),
    price(0),
    price(0),
    history.savedAt,
    price(1.08),
    wide('cancelled', 4),
  ]
  yield [
    wide('', 10),
    ...['commission', 'fee', 'swap', 'profit'].map((name) => money(total(closed.map((part) => part[name])))),
  ]
  yield [wide(`${word('Closed P/L')}:`, 12), wide(money(net), 2)]
  yield [wide(`${word('Open Trades')}:`, 14)]
  yield headings.with(8, '')
  for (const part of parts) if (!part.time) yield* tradeRows(part, commentRows)
  yield [wide(`${word('Summary')}:`, 14)]
  yield [...pair('Deposit/Withdrawal', deposits(cash)), ...pair('Credit Facility', 0)]
  yield [...pair('Closed Trade P/L', net), ...pair('Floating P/L', 0), ...pair('Margin', 0)]
  yield [...pair('Balance', balance), ...pair('Equity', balance), ...pair('Free Margin', balance)]
}

export function mt4Html(history, { encoding = 'utf-8', ...options } = {}) {
  return html(mt4Rows(history, options), { encoding, heading: history.company })
}
