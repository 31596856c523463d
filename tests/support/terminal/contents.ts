// A history from `history.ts` as a terminal's functions tell it.
import { openLots, total } from '../history.ts'
import { partsOf } from '../mt4Statement.ts'
import { dealsOf } from '../mt5Report.ts'

export const seconds = (written) => Date.parse(`${written.replaceAll('.', '-').replace(' ', 'T')}Z`) / 1000

const DEAL_TYPES = ['buy', 'sell', 'balance', 'credit', 'dividend']
const ENTRIES = ['in', 'out', 'in/out', 'out by']
const ORDER_TYPES = { buy: 0, sell: 1, balance: 6, credit: 7 }

/** `deals` in a history are further deals, for what `positions` cannot say, and `held` what they leave open. */
function mt5(history) {
  const positions = history.positions.map((one) => ({
    ...one,
    position: one.ticket,
    stop: one.firstStop,
    exits: one.exits.map((exit) => ({
      position: one.ticket,
      stop: one.lastStop,
      target: one.target,
      ...exit,
    })),
  }))
  const deals = [...dealsOf({ ...history, positions }), ...(history.deals ?? [])]
  const open = positions.filter((one) => openLots(one) > 0).map((one) => ({ ...one, lots: openLots(one) }))
  return {
    moves: deals.flatMap((one) =>
      one.type === 'credit' ? [] : [one.profit, one.commission, one.swap, one.fee],
    ),
    deal: deals.map((one) => ({
      ticket: one.deal,
      DEAL_POSITION_ID: one.position,
      DEAL_ORDER: one.order,
      DEAL_TIME: seconds(one.time),
      DEAL_TYPE: DEAL_TYPES.indexOf(one.type ?? one.side),
      DEAL_ENTRY: ENTRIES.indexOf(one.direction ?? 'in'),
      DEAL_SYMBOL: one.symbol,
      DEAL_VOLUME: one.lots,
      DEAL_PRICE: one.price,
      DEAL_SL: one.stop,
      DEAL_TP: one.target,
      DEAL_PROFIT: one.profit,
      DEAL_COMMISSION: one.commission,
      DEAL_SWAP: one.swap,
      DEAL_FEE: one.fee,
      DEAL_COMMENT: one.comment,
      DEAL_MAGIC: one.magic,
      DEAL_REASON: one.reason,
    })),
    position: [...open, ...(history.held ?? [])].map((one) => ({
      POSITION_IDENTIFIER: one.ticket,
      POSITION_SYMBOL: one.symbol,
      POSITION_TYPE: ORDER_TYPES[one.side],
      POSITION_VOLUME: one.lots,
      POSITION_TIME: seconds(one.openTime),
      POSITION_PRICE_OPEN: one.openPrice,
      POSITION_SL: one.lastStop,
      POSITION_TP: one.target,
      POSITION_PRICE_CURRENT: one.priceNow ?? one.openPrice,
      POSITION_PROFIT: one.floating,
      POSITION_SWAP: one.swapNow,
      POSITION_COMMENT: one.comment,
      POSITION_MAGIC: one.magic,
    })),
  }
}

function mt4(history) {
  const order = (part) => ({
    Ticket: part.ticket,
    Type: ORDER_TYPES[part.side],
    Symbol: part.symbol,
    Lots: part.lots,
    OpenTime: seconds(part.openTime),
    OpenPrice: part.openPrice,
    StopLoss: part.lastStop,
    TakeProfit: part.target,
    CloseTime: part.time ? seconds(part.time) : 0,
    ClosePrice: part.price ?? part.priceNow ?? part.openPrice,
    Profit: part.time ? part.profit : part.floating,
    Commission: part.time || part.exits.length > 0 ? part.commission : part.entryCommission,
    Swap: part.time ? part.swap : part.swapNow,
    Comment: part.comment,
    MagicNumber: part.magic,
  })
  const parts = history.positions.flatMap(partsOf)
  const cash = history.cash.map((one) => ({ ...one, side: one.type, openTime: one.time, profit: one.amount }))
  const closed = [...cash, ...parts.filter((part) => part.time)]
  const pending = { Ticket: 77, Type: 2, Symbol: 'EURUSD', Lots: 1, OpenTime: 1, OpenPrice: 1.01 }
  return {
    moves: closed.flatMap((one) => (one.type === 'credit' ? [] : [one.profit, one.commission, one.swap])),
    closed: [...closed.map(order), { ...pending, CloseTime: 2, Comment: 'cancelled' }],
    open: [...parts.filter((part) => !part.time).map(order), { ...pending, Ticket: 78 }],
  }
}

const EURUSD = {
  name: 'EURUSD',
  SYMBOL_DIGITS: 5,
  SYMBOL_POINT: 0.00001,
  SYMBOL_TRADE_TICK_SIZE: 0.00001,
  SYMBOL_TRADE_TICK_VALUE: 1,
  SYMBOL_TRADE_CONTRACT_SIZE: 100_000,
  SYMBOL_CURRENCY_PROFIT: 'USD',
  SYMBOL_VOLUME_MIN: 0.01,
  SYMBOL_VOLUME_MAX: 100,
  SYMBOL_VOLUME_STEP: 0.01,
  SYMBOL_BID: 1.085,
  SYMBOL_ASK: 1.08512,
}

/** The platforms number their calculation modes differently. */
const MODES = {
  forex: { MODE_PROFITCALCMODE: 0, SYMBOL_TRADE_CALC_MODE: 0 },
  cfd: { MODE_PROFITCALCMODE: 1, SYMBOL_TRADE_CALC_MODE: 4 },
  futures: { MODE_PROFITCALCMODE: 2, SYMBOL_TRADE_CALC_MODE: 1 },
}

const symbolOf = ({ mode = 'forex', margin, ...own }) => ({
  ...EURUSD,
  ...MODES[mode],
  MODE_MARGINREQUIRED: margin,
  ...own,
})

/** `symbols` is Market Watch: each has EURUSD's properties, but for those that it names. */
export function contentsOf(platform, history) {
  const { moves, ...lists } = platform === 'mt4' ? mt4(history) : mt5(history)
  const balance = history.balance ?? total(moves)
  const floating = history.positions.flatMap((one) => [one.floating, one.swapNow])
  const equity = history.equity ?? total([balance, ...floating])
  const lastQuote = seconds(history.bars?.at(-1)?.time ?? history.savedAt)
  return {
    lists: {
      ...lists,
      symbol: (history.symbols ?? [{}]).map((own) => symbolOf({ SYMBOL_TIME: lastQuote, ...own })),
      bar: (history.bars ?? []).map((bar) => ({
        symbol: 'EURUSD',
        minutes: 1,
        ...bar,
        time: seconds(bar.time),
      })),
      chart: history.charts ?? [],
      release: (history.releases ?? []).map((one) => ({ ...one, utc: seconds(one.utc) })),
    },
    account: {
      ACCOUNT_LOGIN: history.login,
      ACCOUNT_SERVER: history.server,
      ACCOUNT_COMPANY: history.company,
      ACCOUNT_CURRENCY: history.currency,
      ACCOUNT_MARGIN_MODE: history.netting ? 0 : 2,
      ACCOUNT_TRADE_MODE: history.demo ? 0 : 2,
      ACCOUNT_BALANCE: balance,
      ACCOUNT_EQUITY: equity,
      ACCOUNT_MARGIN_FREE: history.freeMargin ?? equity,
    },
  }
}
