import { z } from 'zod'
import type { Decimal } from '../../platform/money/decimal.ts'
import type { Platform } from '../../platform/records/ids.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'

/** A MetaTrader that is installed on this computer. */
export interface TerminalView {
  id: string
  name: string
  platform: Platform
  folder: string
  /** How far the exporter is: `outdated` where the copy is another version's. */
  exporter: 'missing' | 'outdated' | 'copied' | 'compiled'
  /** What a prop firm that it is used with says of Expert Advisors. Installing then needs `firmAllows`. */
  firmRule?: string
  /** Whether this journal takes what its exporter writes. */
  followed: boolean
  heardAt?: number
  /** Once the trader has chosen to have MT4's price history read. */
  history?: HistoryView
}

/** Of the symbols that were traded, those whose history was kept, and those whose could be given to no account. */
export interface HistoryView {
  isReading: boolean
  kept: string[]
  unmatched: string[]
  problem?: string
}

/** An account that an exporter writes files for. */
export interface FeedView {
  id: string
  /** The account's name, or else its server and login. */
  name: string
  platform?: Platform
  account?: string
  heardAt?: number
  figures?: { currency: string; balance: Decimal; equity: Decimal; openPositions: number }
  paused: boolean
  /** Whether the exporter may save pictures of the trader's chart. */
  pictures: boolean
  /** The exporter that writes its files is older than this Pipbook's. */
  isOutdated: boolean
  readingHistory: boolean
  /** What the terminal's balance holds beyond the history that it gave. */
  unexplained?: Decimal
  /** Days with trades whose bars lie beyond the terminal's "Max bars in chart". */
  beyondMaxBars?: { days: number; maxBars: number }
  /** Nothing is taken until `terminals.answer` has settled it. */
  question?: string
  problem?: string
}

export const FILE_STATES = ['imported', 'waiting', 'incomplete', 'refused', 'dismissed'] as const

export interface WatchedFile {
  name: string
  state: (typeof FILE_STATES)[number]
  /** What it brought, or why it was not taken. */
  note: string
  at: number
}

export interface WatchedFolderView {
  id: string
  folder: string
  /** Where files that name no account go. Without it, they wait for the trader. */
  account?: string
  problem?: string
  /** Those that need the trader, and then the latest others. */
  files: WatchedFile[]
}

export interface CaptureView {
  now: number
  feeds: FeedView[]
  folders: WatchedFolderView[]
}

const id = z.object({ id: z.string() })
const file = id.extend({ name: z.string() })

/** All of it belongs to this computer and the trader's own journal. No call takes a path. */
export const terminalCalls = {
  'terminals.list': reads([...TRADES, 'terminal']).gives<TerminalView[]>(),
  'terminals.status': reads([...TRADES, 'terminal']).gives<CaptureView>(),
  /** Looks at every exporter and folder now, and ends when all that is new is in the journal. */
  'terminals.look': writes('anything').gives<null>(),
  /** Asks the trader for a terminal's data folder, or a common folder. Null if they choose none. */
  'terminals.pick': writes(['terminal']).gives<{ folder: string; terminals: string[] } | null>(),
  /** Copies the exporter in, and takes what it writes from then on. */
  'terminals.install': writes('anything', id.extend({ firmAllows: z.boolean().optional() })).gives<null>(),
  'terminals.pause': writes('anything', id.extend({ paused: z.boolean() })).gives<null>(),
  'terminals.allowPictures': writes('anything', id.extend({ pictures: z.boolean() })).gives<null>(),
  /** Reads an MT4 terminal's own history files now, and again when they change. */
  'terminals.readHistory': writes('anything', id.extend({ on: z.boolean() })).gives<null>(),
  'terminals.answer': writes('anything', id.extend({ sameAccount: z.boolean() })).gives<null>(),
  /** Asks the trader for a folder. Null if they choose none. */
  'terminals.watchFolder': writes('anything').gives<{ folder: string } | null>(),
  'terminals.unwatchFolder': writes(['terminal'], id).gives<null>(),
  'terminals.setFolderAccount': writes(
    'anything',
    id.extend({ account: z.string().nullable() }),
  ).gives<null>(),
  /** A listed file, for the import dialog. */
  'terminals.readFile': reads([], file).gives<{ bytes: Uint8Array<ArrayBuffer> }>(),
  'terminals.dismissFile': writes(['terminal'], file).gives<null>(),
}
