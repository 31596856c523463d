import type { Role } from '#shared/sources/importing/roles.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import type { Notation } from '../cells/notation.ts'
import type { SkippedRows } from '../cells/skippedRows.ts'
import type { DateOrder } from '../cells/times.ts'
import type { Row } from '../reading/row.ts'
import type { FileTrade } from '../reading/statement.ts'
import type { Heading } from './headings.ts'

/** A heading row and the rows under it. A file can have several, one after another. */
export interface Block {
  headings: Heading[]
  rows: Row[]
  /** The line above the headings, such as `Open Trades`. */
  title?: string
}

/** What a hook can look at. `column` finds the first column with one of these heading keys, or gives -1. */
export interface RowContext {
  row: Row
  headings: Heading[]
  notation: Notation
  column(...keys: string[]): number
}

/** A known export: how to recognise it, and the little in which it differs from any other table. */
export interface TableFormat {
  name: string
  origin: string
  /** The firm that holds the account, which tells what kind of money is in it. */
  company?: string
  /** It lists every trade of its period, which a journal that the trader keeps may not. */
  fromBroker?: boolean
  /** Its trades were simulated, so the account that it makes is a backtest. */
  backtest?: true
  /** Heading keys, each of which some column must match. */
  signature: RegExp[]
  fits?(headings: Heading[]): boolean
  /** Settles a file whose own dates do not show their order. */
  dateOrder?: DateOrder
  /** By heading key. Of two that have one role, the first listed wins. Other columns are taken by their usual names. */
  roles?: Record<string, Role>
  /** Only the columns in `roles` are read. */
  onlyListed?: boolean
  /** Times with no zone are the trader's own, or UTC. Otherwise they are the broker's. */
  times?: 'local' | 'utc'
  /** Costs are printed as positive numbers. */
  unsignedCosts?: boolean
  /** The Balance column is a running total of results, not an account's balance. */
  balanceIsNet?: boolean
  /** Said when the running balance does not follow the rows. */
  balanceHint?: string
  /** The same trade can come first open and later closed, so its id is made from its opening alone. */
  keyByOpening?: boolean
  /** For a statement with other tables after its trades. Gives those that are to be read. */
  sections?(blocks: [Block, ...Block[]]): [Block, ...Block[]]
  /** For an export that does not have one row a trade, or one fact a cell. */
  reshape?(block: Block, skipped: SkippedRows): Block
  amend?(trade: FileTrade, context: RowContext): void
  /** Whether a column with no role is one that the trader made. It then becomes one of their fields unasked. */
  isCategory?(heading: Heading): boolean
  /** A cell that `notes` has taken, and that no field should. */
  isProse?(heading: Heading, cell: string): boolean
  notes?(context: RowContext): Notes
  /** Sees all of an account's trades, once they are read. */
  finish?(trades: FileTrade[]): void
}

export function columnFinder(headings: Heading[]): RowContext['column'] {
  return (...keys) => headings.findIndex(({ key }) => keys.includes(key))
}
