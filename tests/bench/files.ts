import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs'
import { htmlPieces } from '../support/fileWriters.ts'
import { expectedFigures, randomHistory } from '../support/history.ts'
import { mt5Rows } from '../support/mt5Report.ts'

/** Writes one history of `count` positions as an MT5 page and as a plain CSV. Gives the net of each. */
export function writeFiles(count, { html, csv }) {
  const whole = randomHistory(1, count)
  const file = openSync(html, 'w')
  let pending = '\ufeff'
  for (const piece of htmlPieces(mt5Rows(whole))) {
    if ((pending += piece).length < 1e6) continue
    writeSync(file, Buffer.from(pending, 'utf16le'))
    pending = ''
  }
  writeSync(file, Buffer.from(pending, 'utf16le'))
  closeSync(file)

  // One row a trade, so each position is given its first exit alone.
  const positions = whole.positions.map((one) => {
    const exit = one.exits[0] ?? {
      time: one.openTime,
      lots: one.lots,
      price: one.openPrice,
      profit: 0,
      commission: 0,
      swap: 0,
    }
    return { ...one, lots: exit.lots, entryCommission: 0, exits: [exit] }
  })
  const iso = (time) => time.replaceAll('.', '-')
  const lines = positions.map(
    ({ ticket, symbol, side, lots, openTime, openPrice, lastStop, exits: [exit] }) =>
      [
        ticket,
        symbol,
        side,
        lots,
        iso(openTime),
        openPrice,
        lastStop,
        iso(exit.time),
        exit.price,
        exit.commission,
        exit.swap,
        exit.profit,
      ].join(),
  )
  writeFileSync(
    csv,
    [
      'Ticket,Symbol,Side,Lots,Open Time,Open Price,SL,Close Time,Close Price,Commission,Swap,Profit',
      ...lines,
      '',
    ].join('\n'),
  )
  return { html: expectedFigures(whole).net, csv: expectedFigures({ positions }).net }
}
