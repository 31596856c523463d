import { leaderOf, type Account } from '../../journal/accounts/account.ts'
import { sameClock } from '../../platform/time/brokerClock.ts'

const plain = (label = '') => label.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
const same = (a?: string, b?: string) => plain(a) !== '' && plain(a) === plain(b)

/** Servers are named as `ICMarketsSC-Live12` and `ICMarketsSC-Demo` are. */
const brandOf = (server?: string) => server?.replace(/-[^-]*$/, '')

/** Bars are kept on the broker's clock, so two servers of one company share them only if their clocks agree. */
function atOneBroker(a: Account, b: Account, accounts: Account[]): boolean {
  const [one, other] = [a.broker ?? {}, b.broker ?? {}]
  if (same(one.server, other.server)) return true
  const isRelated =
    same(one.company, other.company) ||
    same(brandOf(one.server), brandOf(other.server)) ||
    leaderOf(a, accounts) === leaderOf(b, accounts)
  return isRelated && sameClock(a.clock, b.clock)
}

/** The ids of the accounts whose bars an account uses, its own first. */
export function sharingBars(accounts: Account[], id: string): string[] {
  const own = accounts.find((account) => account.id === id)
  const others = accounts.filter((account) => own && account !== own && atOneBroker(own, account, accounts))
  return [id, ...others.map((account) => account.id)]
}

/** Those that name a server, and those that could be on it: an MT4 statement names only its company. */
export function accountsOnServer(
  accounts: Account[],
  server: string,
): Record<'named' | 'possible', Account[]> {
  const unnamed = accounts.filter(({ broker }) => !broker?.server && broker?.platform !== 'mt5')
  const alike = unnamed.filter(({ broker }) => {
    const brand = plain(broker?.company?.split(' ')[0])
    return brand !== '' && plain(server).startsWith(brand)
  })
  return {
    named: accounts.filter(({ broker }) => same(broker?.server, server)),
    possible: alike.length > 0 ? alike : unnamed,
  }
}
