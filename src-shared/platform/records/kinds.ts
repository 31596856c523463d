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
  | 'missed'
  | 'month'
  | 'news'
  | 'page'
  | 'preset'
  | 'programme'
  | 'reflection'
  | 'settings'
  | 'setup'
  | 'template'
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
/** The kind of `changed` event when a mentor has said something new. */
export const MENTOR_SPOKE = 'mentorSpoke'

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
  'news',
]
/** Records that hold only texts. A `page` is the notebook's. */
export const DIARY = ['day', 'week', 'month', 'page', 'template'] as const
/** Wherever the trader writes. */
export const NOTES: Kind[] = [...TRADES, ...DIARY]
export const LIMITS: Kind[] = [...TRADES, 'limits', 'terminal']
export const REWARDS: Kind[] = ['award', 'badge']

export function hasKind(kinds: Kinds, kind: string): boolean {
  return kinds === 'anything' || kinds.some((one) => one === kind)
}
