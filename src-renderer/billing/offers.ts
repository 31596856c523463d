import type { Feature, Features, Plan } from '../../src-shared/plans/plans.ts'
import { counted } from '../../src-shared/words.ts'

const FLAGS: [Feature, string][] = [
  ['broker_sync', 'Scheduled broker sync'],
  ['advanced_reporting', 'Advanced reporting'],
  ['mentors', 'Unlimited mentors and mentees'],
  ['pipbook_agent', 'AI agent that queries your trades'],
  ['trade_exit_analysis', 'Trade exit performance analysis'],
  ['max_potential_analysis', 'Max potential P&L analysis'],
]

/** A plan's keys that no screen uses in this version. They are not advertised. */
const NOT_BUILT: Feature[] = ['mentors', 'pipbook_agent', 'trade_exit_analysis', 'max_potential_analysis']

const accountsOf = ({ trading_accounts: most }: Features) =>
  most === 'unlimited' ? 'Unlimited connected accounts' : counted(most, 'connected account')

/** What a plan's card lists. */
export function offerOf({ price, features }: Plan): string[] {
  return [
    price === 0 ? 'The whole journal, analytics and sync' : 'Everything in Free',
    'Unlimited trade imports',
    accountsOf(features) + (features.broker_sync ? '' : ', synced by hand'),
    ...FLAGS.filter(([key]) => features[key] && !NOT_BUILT.includes(key)).map(([, text]) => text),
  ]
}
