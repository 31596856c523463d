// Whose bars a file holds: its name and the trades that occur in it decide, or else the trader is asked.
import type { Account } from '#shared/journal/accounts/account.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { counted } from '#shared/platform/text/words.ts'
import { wallAt, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { HOUR } from '#shared/platform/time/zones.ts'
import type { BarQuestion } from '#shared/sources/prices/calls.ts'
import { sharingBars } from '#shared/sources/prices/sameBroker.ts'
import { allAccounts, requireAccount } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { nameOf, type Series } from './barFile.ts'
import { checkFit, type Fit } from './checkFit.ts'
import { isKnownSymbol, seriesNamed, symbolsIn, tradedSeries } from './namedSeries.ts'
import type { StagedBars } from './stageBars.ts'

/** What is known of a file beyond its content. */
export interface Clues {
  fileName: string
  /** The accounts that it could be for. */
  accounts: Account[]
  symbol?: string
  clock?: BrokerClock
  /** It is kept only for an account whose trades occur in it. */
  needsProof?: boolean
}

type Tried = Series & Fit

export const UTC: BrokerClock = { zone: 'UTC', shiftHours: 0 }
/** Long bars span so many prices that one trade could fit another symbol's by chance. */
const ENOUGH_TO_TELL = 3

function candidatesFor(journal: Journal, staged: StagedBars, { fileName, accounts, symbol }: Clues) {
  const traded = tradedSeries(journal).filter(({ account }) => accounts.some(({ id }) => id === account))
  const stated = symbol ?? staged.symbol
  const names = stated ? [stated] : symbolsIn(fileName, staged.minutes)
  const named = seriesNamed(names, traded)
  if (named.length > 0) return { isNamed: true, series: named }
  const untraded = stated || names.find(isKnownSymbol)
  if (!untraded) return { isNamed: false, series: traded }
  return { isNamed: true, series: accounts.map(({ id }) => ({ account: id, symbol: untraded })) }
}

/** One for each broker and symbol. */
async function tryEach(journal: Journal, staged: StagedBars, all: Series[], clock?: BrokerClock) {
  const [accounts, covered, tried] = [allAccounts(journal), new Set<string>(), new Array<Tried>()]
  for (const series of all) {
    if (covered.has(nameOf(series))) continue
    const shared = sharingBars(accounts, series.account).map((account) => ({ ...series, account }))
    for (const one of shared) covered.add(nameOf(one))
    tried.push({ ...series, ...(await checkFit(journal, staged, shared, clock)) })
  }
  return tried
}

function clockQuestion(
  journal: Journal,
  { account, symbol }: Series,
  hours: number,
  at: number,
): BarQuestion {
  const { clock } = requireAccount(journal, account)
  const isUtc = wallAt(at, clock) + hours * HOUR === at
  return {
    text: `Your ${symbol} trades fit these bars if their clock is ${counted(Math.abs(hours), 'hour')} ${hours > 0 ? 'ahead of' : 'behind'} the broker's. Which clock is the file on? If it came from this account's own terminal, correct the broker's clock on the account's page instead.`,
    asks: ['clock'],
    likely: { account, symbol, clock: isUtc ? UTC : { ...clock, shiftHours: clock.shiftHours + hours } },
  }
}

function seriesQuestion(among: Series[], knowsSymbol: boolean): BarQuestion {
  const only = (key: keyof Series) =>
    new Set(among.map((series) => series[key].toUpperCase())).size === 1 ? among[0]?.[key] : undefined
  const likely = { account: only('account'), symbol: only('symbol') }
  if (knowsSymbol && likely.symbol)
    return { text: `Which account's broker are these ${likely.symbol} bars from?`, asks: ['account'], likely }
  return likely.account
    ? { text: 'Which symbol are these bars of?', asks: ['symbol'], likely }
    : {
        text: "Which symbol are these bars of, and from which account's broker?",
        asks: ['symbol', 'account'],
        likely,
      }
}

export async function placeBars(
  journal: Journal,
  staged: StagedBars,
  clues: Clues,
): Promise<Tried | { question: BarQuestion }> {
  if (clues.accounts.length === 0)
    throw new PipbookError(
      'invalid-input',
      'Bars belong to an account. Import your trades, or add an account, first.',
    )
  const { isNamed, series } = candidatesFor(journal, staged, clues)
  const tried = await tryEach(journal, staged, series, clues.clock)
  const enough = isNamed || staged.minutes === 1 ? 1 : ENOUGH_TO_TELL
  const proven = tried.filter(({ isAccepted, fitting }) => isAccepted && fitting >= enough)
  const isSettled = isNamed && tried.length === 1 && !clues.needsProof
  const [found, another] = isSettled ? tried.filter(({ isAccepted }) => isAccepted) : proven
  if (found) return another ? { question: seriesQuestion(proven, true) } : found

  const moved = tried.filter(({ shifted }) => shifted && shifted.fitting >= (isNamed ? 1 : ENOUGH_TO_TELL))
  const [first] = moved
  if (first?.shifted && !clues.clock)
    return {
      question:
        moved.length > 1
          ? seriesQuestion(moved, true)
          : clockQuestion(journal, first, first.shifted.hours, staged.to),
    }
  if (isNamed && tried.every(({ isAccepted }) => !isAccepted)) {
    const cause = first ? 'They fit on another clock.' : "They may be another symbol's, or another broker's."
    const text = `These bars do not fit the prices of your ${tried[0]?.symbol} trades, so none were kept. ${cause}`
    throw new PipbookError('unreadable-file', text)
  }
  const unnamed = clues.accounts.map(({ id }) => ({ account: id, symbol: '' }))
  return { question: seriesQuestion(isNamed ? tried : unnamed, isNamed) }
}
