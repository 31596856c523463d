/** US dollars a point, for the futures that are traded most. */
// prettier-ignore
export const POINT_VALUES = new Map(Object.entries({
  ES: '50', MES: '5', NQ: '20', MNQ: '2', YM: '5', MYM: '0.5', RTY: '50', M2K: '5', CL: '1000', MCL: '100',
  NG: '10000', GC: '100', MGC: '10', SI: '5000', SIL: '1000', HG: '25000', ZB: '1000', ZN: '1000', MBT: '0.1',
  '6E': '125000', M6E: '12500', '6B': '62500', '6J': '12500000', '6A': '100000', '6C': '100000',
}))

/** `MNQZ6`, `MNQ 12-26`, `MNQ DEC26` or `MNQ1!`. */
const FUTURE = /^\/?([A-Z\d]{1,4}?)(?:[FGHJKMNQUVXZ](?:\d\d?|20\d\d)| \d\d-\d\d| [A-Z]{3}\d\d|\d!)$/

export const futureRoot = (symbol: string) => FUTURE.exec(symbol)?.[1]
