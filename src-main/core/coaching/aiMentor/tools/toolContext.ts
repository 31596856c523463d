import { hash } from 'node:crypto'
import { containing, during, inAccounts, where } from '#shared/journal/query/filter.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { FAMILIES } from '#shared/journal/accounts/kind.ts'
import {
  countByKind,
  familyWith,
  groupNames,
  viewOf,
  type AccountSet,
  type AccountView,
} from '#shared/journal/accounts/shownAccounts.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { ToolInput, ToolName } from '#shared/coaching/aiMentor/tools.ts'
import type { Proposal } from '#shared/coaching/aiMentor/turn.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { inGroup } from '#shared/analysis/analytics/dimensions.ts'
import type { Context } from '../../../platform/calls/handler.ts'
import { readSettings } from '../../../journal/settings/handlers.ts'

export type Tools<Names extends ToolName> = {
  [Name in Names]: (input: ToolInput<Name>, toolContext: ToolContext) => object | Promise<object>
}

/** Only the trader can add real, prop and demo money together, so "all" keeps to the families in view. */
function viewNamed(accounts: Account[], name: string, inView: Account[]): AccountView {
  const is = (one: string) => sameLabel(one, name)
  const sets: AccountSet[] = [
    { ids: accounts.filter((account) => is(account.name)).map(({ id }) => id) },
    ...groupNames(accounts)
      .filter(is)
      .map((group) => ({ group })),
    ...FAMILIES.filter(is).map((family) => ({ family })),
  ]
  const view = sets.map((set) => viewOf(accounts, set)).find(({ isChosen }) => isChosen)
  if (view) return view
  if (!is('all'))
    throw new PipbookError('not-found', 'No account has that name. The accounts tool lists them.')
  return viewOf(accounts, { ids: inView.flatMap((one) => familyWith(accounts, one)).map(({ id }) => id) })
}

/** All that the tools of one turn can use, and what they leave for the trader. */
export class ToolContext {
  readonly proposals: Proposal[] = []
  /** The ids of the trades shown in this turn, by their refs. */
  readonly shown = new Map<string, string>()
  /** A tool's only way to the journal: the screens' own calls, and only those that read. */
  readonly read: Context['read']
  #inView: string[]
  #shownEarlier: ReadonlyMap<string, string>
  #zone: string

  constructor(context: Context, accountsInView: string[], shownEarlier: ReadonlyMap<string, string>) {
    this.read = context.read
    this.#inView = accountsInView
    this.#shownEarlier = shownEarlier
    this.#zone = readSettings(context).zone
  }

  /** A trade's id holds the account's login, and is too long for a model to copy reliably. */
  refOf(trade: string): string {
    const ref = `t${hash('sha256', trade).slice(0, 8)}`
    this.shown.set(ref, trade)
    return ref
  }

  tradeOf(ref: string): string {
    const trade = this.shown.get(ref) ?? this.#shownEarlier.get(ref)
    if (trade) return trade
    throw new PipbookError('not-found', 'No trade has that ref. Take one from list_trades or search_notes.')
  }

  timeOf(instant: number): string {
    return wallText(this.#zone, instant).slice(0, 16)
  }

  /** The screens' filter, and what it covers in words that go back with the figures. */
  async scopeOf(asked: ToolInput<'statistics'>['filter']) {
    const { from, to, account: name, currency, symbol, side, result, setup, tag, group } = asked
    const accounts = await this.read('accounts.list', {})
    const inView = viewOf(accounts, { ids: this.#inView })
    const view = name ? viewNamed(accounts, name, inView.shown) : inView
    return {
      filter: [
        ...inAccounts(view.shown),
        ...during(from || to ? { from, to } : 'all'),
        ...where({ currency: currency?.toUpperCase() || undefined, side, result, setup, tags: tag }),
        ...containing('symbol', symbol),
        ...(group ? inGroup(group.by, group.value) : []),
      ],
      covers: {
        from: 'the first trade',
        to: 'today',
        ...asked,
        account: view.name,
        leavesOut: countByKind(view.leftOut) || undefined,
      },
    }
  }
}
