/** What a call reads or writes, and what a `changed` event names. */
export type Kind =
  // Records of the journal.
  | 'account'
  | 'award'
  | 'badge'
  | 'cash'
  | 'challenge'
  | 'commitment'
  | 'day'
  | 'field'
  | 'import'
  | 'ledger'
  | 'limits'
  | 'listing'
  | 'mapping'
  | 'mentorTurn'
  | 'preset'
  | 'programme'
  | 'reflection'
  | 'settings'
  | 'setup'
  | 'trade'
  | 'tradePlan'
  | 'view'
  | 'week'
  // Kept on this computer, beside the records.
  | 'backup'
  | 'bars'
  | 'inbox'
  | 'mentorSpoke'
  | 'screenshot'
  | 'terminal'
  // Kept on the server. `plan` is the subscription.
  | 'brokers'
  | 'leaderboard'
  | 'mentoring'
  | 'plan'
  | 'user'
  | 'profile'

export type Kinds = readonly Kind[] | 'anything'

export const TURN_KIND = 'mentorTurn'

/** All that a list of trades, or a figure about them, is worked out from. Reflections give each day's mood. */
export const TRADES: Kind[] = [
  'trade',
  'account',
  'cash',
  'settings',
  'setup',
  'field',
  'import',
  'listing',
  'challenge',
  'reflection',
]
/** Wherever the trader writes. */
export const NOTES: Kind[] = [...TRADES, 'day', 'week']
export const LIMITS: Kind[] = [...TRADES, 'limits', 'terminal']
export const REWARDS: Kind[] = ['award', 'badge']

export function hasKind(kinds: Kinds, kind: string): boolean {
  return kinds === 'anything' || kinds.some((one) => one === kind)
}
