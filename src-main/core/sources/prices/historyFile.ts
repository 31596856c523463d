// MT4's own .hst files: a header, and then one record for each bar, little-endian and on the broker's clock.
import { isSound, type TimedBar } from '#shared/sources/prices/bar.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import type { Bytes, OnProgress } from '../importing/files/bytes.ts'

const HEADER = { size: 148, symbol: 68, minutes: 80 }
/** By version. Up to build 509 the time has four bytes, and the low comes before the high. */
const RECORDS = new Map([
  [400, { size: 44, open: 4, low: 12, high: 20, close: 28 }],
  [401, { size: 60, open: 8, high: 16, low: 24, close: 32 }],
])

/** Undefined for any other kind of file. */
export function historyHeader(start: Buffer) {
  const record = start.length >= HEADER.size ? RECORDS.get(start.readInt32LE(0)) : undefined
  if (!record) return undefined
  const [symbol = ''] = start.toString('latin1', HEADER.symbol, HEADER.minutes).split('\0')
  return { record, symbol: symbol.trim(), minutes: start.readInt32LE(HEADER.minutes) }
}

type Header = NonNullable<ReturnType<typeof historyHeader>>

/** A record that is cut short or makes no sense is left out, since the terminal may be writing the file. */
export function* readHistoryFile(
  bytes: Bytes,
  { record, minutes }: Header,
  onProgress: OnProgress,
): Generator<TimedBar[]> {
  let [rest, start, done] = [Buffer.alloc(0), HEADER.size, 0]
  for (const chunk of bytes.chunks()) {
    const held = Buffer.concat([rest, chunk])
    const bars: TimedBar[] = []
    for (; start + record.size <= held.length; start += record.size) {
      const bar = {
        at: held.readUInt32LE(start) * 1000,
        open: held.readDoubleLE(start + record.open),
        high: held.readDoubleLE(start + record.high),
        low: held.readDoubleLE(start + record.low),
        close: held.readDoubleLE(start + record.close),
      }
      if (isSound(bar) && bar.at > 0 && bar.at % (minutes * MINUTE) === 0) bars.push(bar)
    }
    ;[rest, start] = [held.subarray(start), 0]
    onProgress((done += chunk.length) / bytes.size)
    yield bars
  }
}
