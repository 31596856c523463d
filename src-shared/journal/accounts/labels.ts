// An account's id is its platform and login. Its server and company are labels, which tell namesakes apart.
import { loginAccountId, type Platform } from '../../platform/records/ids.ts'
import type { Account, BrokerLabels } from './account.ts'
import { DEMO_SERVER, LIVE_SERVER } from './kind.ts'

export function brokerName({ server, company }: BrokerLabels = {}): string {
  return server ?? company ?? ''
}

/** One company has many servers, and each counts its own logins. So the company decides only where no server does. */
export function contradicts(held: BrokerLabels = {}, told: BrokerLabels): boolean {
  const label = (['server', 'company'] as const).find((one) => held[one] && told[one])
  return label !== undefined && held[label]?.toLowerCase() !== told[label]?.toLowerCase()
}

/** An account may move between servers, but never from a demo server to a live one. */
export function isDemoAndLive({ server: held }: BrokerLabels = {}, { server: told }: BrokerLabels): boolean {
  const has = (words: RegExp) => [held, told].filter((server) => words.test(server ?? '')).length === 1
  return has(DEMO_SERVER) && has(LIVE_SERVER)
}

function otherCurrency(held: BrokerLabels = {}, told: BrokerLabels): boolean {
  return Boolean(held.currency && told.currency && held.currency !== told.currency)
}

/** Gives `doubtful` where the trader must say whether that account is the same one. */
export function accountByLogin(
  accounts: readonly Account[],
  labels: BrokerLabels & { platform: Platform; login: string },
  sameAccount: boolean | undefined,
): { id: string; doubtful?: Account } {
  const { platform, login, currency } = labels
  const plainId = loginAccountId(platform, login)
  const namesakes = accounts.filter(({ id }) => id === plainId || id.startsWith(`${plainId}@`))
  const inCurrency = namesakes.filter(({ broker }) => !otherCurrency(broker, labels))
  const same = inCurrency.find(({ broker }) => !contradicts(broker, labels))
  if (same || namesakes.length === 0) return { id: same?.id ?? plainId }

  const [doubtful] = inCurrency
  if (!doubtful || sameAccount === false)
    return { id: loginAccountId(platform, login, `${brokerName(labels)} ${currency ?? ''}`) }
  return { id: doubtful.id, doubtful: sameAccount ? undefined : doubtful }
}

export function sameAccountQuestion(labels: BrokerLabels, doubtful: Account): string {
  return (
    `This is login ${labels.login} at ${brokerName(labels)}, but "${doubtful.name}" has that login at ` +
    `${brokerName(doubtful.broker)}. Are they the same account?`
  )
}

/** Labels are only filled in, so that the order of two reports does not matter, until the trader settles a clash. */
export function newLabels(held: BrokerLabels | undefined, labels: BrokerLabels): BrokerLabels | undefined {
  const stated = Object.fromEntries(Object.entries(labels).filter(([, value]) => value !== undefined))
  const broker = contradicts(held, labels) ? { ...held, ...stated } : { ...stated, ...held }
  const known: Record<string, unknown> = held ?? {}
  return !held || Object.entries(broker).some(([label, value]) => known[label] !== value) ? broker : undefined
}
