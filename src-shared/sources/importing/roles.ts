import type { Note } from '../../journal/fields/field.ts'
import { NOTES } from '../../journal/fields/fields.ts'
import { GIVEN_FACTS, type GivenRole } from '../../journal/fields/givenFacts.ts'
import type { NOTE_ENTRIES, NoteId } from '../../journal/fields/notes.ts'

type NoteRole = {
  [Id in NoteId]: (typeof NOTE_ENTRIES)[Id] extends { imported: object } ? Id : never
}[NoteId]

/** The notes that a column can hold. Each has the role of its own id. */
export const IMPORTED_NOTES = NOTES.filter(
  (note): note is Note<NoteRole> & Required<Pick<Note, 'imported'>> => note.imported !== undefined,
)

// The casts are safe, since the lists have every such fact and note.
const FACT_ROLES = Object.fromEntries(
  GIVEN_FACTS.map(({ role, as, heading }) => [role, as ?? heading]),
) as Record<GivenRole, string>
const NOTE_ROLES = Object.fromEntries(
  IMPORTED_NOTES.map(({ id, heading, imported }) => [id, imported.as ?? heading]),
) as Record<NoteRole, string>

/** What a column of a table can hold, and what the trader sees it called. */
export const ROLES = {
  symbol: 'Symbol',
  side: 'Direction',
  lots: 'Size',
  openTime: 'Opened (date)',
  openClock: 'Opened (time of day)',
  closeTime: 'Closed (date)',
  closeClock: 'Closed (time of day)',
  openPrice: 'Entry price',
  closePrice: 'Exit price',
  profit: 'Profit before costs',
  net: 'Net P&L',
  commission: 'Commission',
  swap: 'Swap',
  fee: 'Fees',
  balance: 'Running balance',
  ticket: 'Ticket',
  position: "Number of a fill's position",
  step: 'Entry or exit',
  account: 'Account',
  currency: 'Currency',
  status: 'Status or outcome',
  ...FACT_ROLES,
  exitReason: 'Exit reason',
  ...NOTE_ROLES,
  ignore: 'Not used',
} as const

export type Role = keyof typeof ROLES

export function isRole(name: string): name is Role {
  return Object.hasOwn(ROLES, name)
}

export const ROLE_NAMES = Object.keys(ROLES).filter(isRole)

/** Several columns can have one of these roles: costs are added up, and texts put together. */
export const SHARED_ROLES: readonly Role[] = [
  'commission',
  'swap',
  'fee',
  'status',
  ...IMPORTED_NOTES.flatMap(({ id, type }) => (type === 'text' || type === 'choices' ? [id] : [])),
  'ignore',
]

export const COSTS = ['commission', 'swap', 'fee'] as const
