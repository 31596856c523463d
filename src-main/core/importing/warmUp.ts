import { setImmediate } from 'node:timers/promises'
import { memoryBytes } from './files/bytes.ts'
import { packStatement } from './pack.ts'
import { readStatement } from './readStatement.ts'

const HEADINGS =
  'Ticket,Symbol,Type,Volume,Open Time,Open Price,S/L,Close Time,Close Price,Commission,Swap,Profit'
/** A file waits for the pass under way. With many fewer rows in all, V8 would still be compiling when it came. */
const ROWS = 500
const PASSES = 40

/** A turn that these rows never take, such as a yen price or a month's end, undoes the optimised code when it comes. */
function madeUpRow(index: number): string {
  const [symbol, price] =
    index % 3 === 0 ? ['USDJPY', (150_000 + index) / 1e3] : ['EURUSD', (108_000 + index) / 1e5]
  const day = `2024-0${3 + (index % 7)}-${10 + (index % 21)}`
  const cents = (count: number) => String(count / 100)
  // prettier-ignore
  return [
    70_000_000 + index, symbol, index % 2 ? 'buy' : 'sell', cents(1 + (index % 120)), `${day} 10:00:00`, price, price,
    `${day} 11:${10 + (index % 50)}:07`, price, cents(-index), cents(index % 5 ? 0 : -index), cents(index * 37 - 9000),
  ].join()
}

/** V8 optimises code once it has run many times. Reading a small table does that, until a real file is `wanted`. */
export async function warmUp(wanted: AbortSignal): Promise<void> {
  const table = [HEADINGS, ...Array.from({ length: ROWS }, (_, index) => madeUpRow(index)), ''].join('\n')
  for (let pass = 0; pass < PASSES && !wanted.aborted; pass++) {
    const { batches } = packStatement(await readStatement(memoryBytes(Buffer.from(table)), {}, () => {}))
    for (const pack of batches) {
      // A thread's first transfer of a buffer undoes all optimised code that uses one.
      const { buffer } = pack().json.bytes
      structuredClone(buffer, { transfer: [buffer] })
    }
    await setImmediate()
  }
}
