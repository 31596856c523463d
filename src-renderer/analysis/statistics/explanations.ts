import { isMoney, kindOfUnit, marketIn, type Unit } from '#shared/journal/columns/unit.ts'
import type { ChosenUnit } from '#shared/journal/query/units.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { counted, formatCount, listed } from '#shared/platform/text/words.ts'

/** The figures' tooltips, shared by every screen. */
export const EXPLANATIONS = {
  net: 'Realised profit after commission, swap and fees, closed parts of open trades included. Deposits are not profit, and currencies are never added together.',
  winRate:
    'Closed trades that netted above zero after costs, and beyond any break-even band, out of all closed trades.',
  expectancy:
    "The mean of net over initial risk. It covers only trades whose risk or first stop is known: a statement's S/L is only the last stop. In Settings you can have the risk of the others assumed.",
}

const UNIT_WORDS = {
  money: {
    name: 'an amount',
    total: EXPLANATIONS.net,
    needs: 'an amount',
    none: 'No trade has an amount',
    remedy: 'Give trades a net or an exit price.',
  },
  r: {
    name: 'an R',
    total: "Each closed trade's net over its initial risk, added up.",
    needs: 'a risk or an initial stop',
    none: 'No trade has a known risk',
    remedy: 'Give trades a risk amount or an initial stop, or have Pipbook assume the risk in Settings.',
  },
  percent: {
    name: 'a percentage',
    total: "Each closed trade's net as a percentage of its own account's balance, added up.",
    needs: 'a starting balance',
    none: 'No balance is known',
    remedy: 'Give the account a starting balance on its page to see its trades in percent.',
  },
  pips: {
    name: 'pips',
    total:
      'How far the price moved for each closed trade, whatever its size and before costs. Gold, an index or an exotic pair is never added to the main forex pairs.',
    needs: 'entry and exit prices',
    none: 'No trade has pips',
    remedy: 'Pips need a direction, an entry price and an exit price.',
  },
}

export const wordsFor = (unit: Unit) => UNIT_WORDS[kindOfUnit(unit)]

/** Says which trades are left out for being in another currency, or in another market's pips. */
export function describeLeftOut({ unit, currencies, markets }: ChosenUnit): string | undefined {
  const [shown, parts, why] = isMoney(unit)
    ? [unit, currencies.map(({ currency, trades }) => [currency, trades] as const), 'Currencies']
    : [
        marketIn(unit),
        markets.map(({ market, trades }) => [market, trades] as const),
        'Pips of unlike instruments',
      ]
  const others = parts.filter(([name]) => name !== shown)
  const named = others.map(([name, trades]) => `${counted(trades, 'trade')} in ${name}`)
  const count = others.reduce((sum, [, trades]) => sum + trades, 0)
  if (others.length === 0) return undefined
  return `These figures are of the trades in ${shown}. ${why} are never added, so they leave out ${named.length > 4 ? counted(count, 'other trade') : listed(named)}.`
}

/** How many trades a figure rests on. */
export function describeCover(covered: number, trades: number, assumed: number, unit: Unit = 'R'): string {
  if (trades === 0) return 'Needs a closed trade'
  return covered > 0
    ? `From ${formatCount(covered)} of ${counted(trades, 'trade')}${assumed > 0 ? `, ${formatCount(assumed)} assumed` : ''}`
    : `Needs ${wordsFor(unit).needs}`
}

export function describeCosts(costs: Decimal, currency: string): string {
  if (Number(costs) === 0) return 'No separate costs on record'
  const size = formatMoney(costs.replace('-', ''), currency)
  return `${Number(costs) > 0 ? 'Includes swap earned of' : 'After costs of'} ${size}`
}
