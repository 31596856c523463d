import type { Row } from '../reading/row.ts'
import { columnFinder, type TableFormat } from '../tables/format.ts'
import { readHeading } from '../tables/headings.ts'

/** Two rows a trade, its exit and its entry, with the result repeated on both. It names no symbol and no zone. */
export const tradingView: TableFormat = {
  name: 'TradingView list of trades',
  origin: 'TradingView',
  backtest: true,
  signature: [/^trade(#|number|no)?$/, /^type$/, /^signal$/, /^date(and)?time$/, /^price$/],
  roles: {
    side: 'side',
    size: 'lots',
    opened: 'openTime',
    entry: 'openPrice',
    closed: 'closeTime',
    exit: 'closePrice',
    net: 'net',
    balance: 'balance',
    comment: 'comment',
    status: 'status',
  },
  times: 'local',
  keyByOpening: true,
  balanceIsNet: true,
  balanceHint:
    'TradingView rounds each trade to the cent but not its running total, so the two can drift a few cents apart.',

  reshape({ headings, rows }, skipped) {
    const column = columnFinder(headings)
    const [number, type, signal] = [
      column('trade#', 'trade', 'tradenumber', 'tradeno'),
      column('type'),
      column('signal'),
    ]
    const [time, price] = [column('dateandtime', 'datetime'), column('price')]
    const size = column('sizeqty', 'positionsizeqty', 'contracts', 'quantity', 'size')
    const result = column('netpl', 'netpnl', 'pl', 'pnl', 'profit')
    const running = column('cumulativepl', 'cumulativepnl', 'cumprofit', 'cumulativeprofit')

    const pairs: Row[] = []
    for (const group of Map.groupBy(rows, (row) => row.cells[number]).values()) {
      const [entry, exit] = [/^entry/i, /^exit/i].map((word) =>
        group.find((row) => word.test(row.cells[type] ?? '')),
      )
      const whole = entry && exit && !entry.cut && !exit.cut
      for (const row of group)
        if (!whole || (row !== entry && row !== exit))
          skipped.add(row, 'it is not one of a pair of entry and exit')
      if (!whole) continue
      const open = /^open$/i.test(exit.cells[signal] ?? '') || !exit.cells[time]
      const side = entry.cells[type]?.slice('entry'.length).trim()
      const opening = [
        side,
        entry.cells[size],
        entry.cells[time],
        entry.cells[price],
        entry.cells[signal],
        open ? 'open' : '',
      ]
      const closing = open
        ? []
        : [
            exit.cells[time],
            exit.cells[price],
            exit.cells[result] || entry.cells[result],
            exit.cells[running],
          ]
      pairs.push({ number: exit.number, cells: [...opening, ...closing].map((cell) => cell ?? '') })
    }
    const net = result < 0 ? 'None' : `Net ${headings[result]?.currency ?? ''}`
    return {
      headings: [
        'Side',
        'Size',
        'Opened',
        'Entry',
        'Comment',
        'Status',
        'Closed',
        'Exit',
        net,
        'Balance',
      ].map(readHeading),
      rows: pairs,
    }
  },
}
