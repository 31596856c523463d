import { memoryBytes } from './files/bytes.ts'
import { packStatement } from './pack.ts'
import { readStatement } from './readStatement.ts'

const HEADINGS = 'Ticket,Symbol,Type,Volume,Open Time,Open Price,Close Time,Close Price,Commission,Profit'
const ROWS = 200

function madeUpRow(index: number): string {
  const [side, sign] = index % 2 === 0 ? ['buy', ''] : ['sell', '-']
  return `${1000 + index},EURUSD,${side},0.1,2024-01-15 10:00:00,1.0851,2024-01-15 11:00:00,1.0864,-0.7,${sign}${index}.25`
}

/** Functions and patterns are compiled at their first use. Reading a small table does that before a file comes. */
export function warmUp(): void {
  const table = [HEADINGS, ...Array.from({ length: ROWS }, (_, index) => madeUpRow(index))].join('\n')
  const { batches } = packStatement(readStatement(memoryBytes(Buffer.from(table)), {}, () => {}))
  for (const pack of batches) pack()
}
