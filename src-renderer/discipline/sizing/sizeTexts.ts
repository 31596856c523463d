import { describeHalt } from '#shared/discipline/limits/halt.ts'
import { CAP_NAMES, type Size } from '#shared/discipline/sizing/lotSize.ts'
import { contractIn, type Market } from '#shared/sources/prices/pricing.ts'
import { inAccountUnits } from '#shared/journal/instruments/centAccounts.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { formatLots } from '../../journal/figures/prices.ts'
import type { OrderReading } from './orderDraft.ts'

export function verdictOf(
  { lots, uncapped, binds, budget, smallest, margin, halt, ban }: Size,
  currency: string,
): string {
  const [left, least] = [formatMoney(budget, currency), formatLots(smallest.lots)]
  const tooMuch = `Even ${least} lots would lose ${formatMoney(smallest.loss, currency)}`
  const byRisk = `Your risk alone would give ${formatLots(uncapped)} lots.`
  switch (binds) {
    case 'risk':
      return lots === '0' ? `${tooMuch}, more than your risk of ${left}.` : `Sized to your risk of ${left}.`
    case 'halt':
      return halt ? describeHalt(halt) : ''
    case 'news': {
      const minutes = Math.max(1, Math.ceil(((ban?.until ?? 0) - Date.now()) / MINUTE))
      return `Inside your news window for ${ban?.currency} ${ban?.title}. It ends in ${formatDuration(minutes * MINUTE)}.`
    }
    case 'noCalendar':
      return 'Pipbook cannot keep your news window without a calendar.'
    case 'largestSize':
      return lots === '0'
        ? `Your largest size leaves less than ${least} lots.`
        : `Capped by ${CAP_NAMES[binds]}. ${byRisk}`
    case 'tradesPerDay':
      return "You have taken all of today's trades."
    case 'maxLots':
      return `Capped by ${CAP_NAMES[binds]}. ${byRisk}`
    case 'margin':
      return lots === '0'
        ? `Your free margin of ${formatMoney(margin?.free?.amount ?? 0, currency)} is too little for ${least} lots.`
        : `Capped by ${CAP_NAMES[binds]}. ${byRisk}`
    default:
      return lots === '0'
        ? `${tooMuch}, and ${CAP_NAMES[binds]} leaves ${left}.`
        : `Capped by ${CAP_NAMES[binds]}, which leaves ${left}. ${byRisk}`
  }
}

export function promptOf(reading: OrderReading, symbol: string): string {
  const { asksContract, asksRate, doubtedRate, given, errors } = reading
  if (Object.keys(errors).length > 0) return 'Correct the marked field.'
  if (asksContract && !given.contract) return `Give the units in a lot of ${symbol}, from its specification.`
  if (doubtedRate) return doubtedRate.question
  if (asksRate && !given.rate) return `Give the ${asksRate} rate, to convert the loss.`
  return 'Symbol, entry and stop give the lot size.'
}

export function marginOf({ value, margin }: Size, currency: string): string {
  const worth = `Position value ${formatMoney(value, currency)}.`
  if (!margin) return `${worth} Margin not checked.`
  const { needed, free } = margin
  const ofFree = free ? ` of ${free.atMost ? 'at most ' : ''}${formatMoney(free.amount, currency)} free` : ''
  return `${worth} Margin ${formatMoney(needed, currency)}${ofFree}.`
}

const CONVERSIONS = {
  contract: '',
  exitPrice: ', converted at the stop',
  terminalRate: ", converted at the terminal's rate",
  rate: ', converted at your rate',
}

const units = (count: number) => count.toLocaleString('en-US', { maximumFractionDigits: 8 })

/** The figures behind the lot size, shown so that the trader can spot a wrong contract size. */
export function groundsOf({ by }: Size, symbol: string, market: Market, { given }: OrderReading): string {
  const contract = contractIn(symbol, market, given)
  if (by === 'tickValue' || !contract) return "By the terminal's tick value."
  if (by === 'history') return "By this account's past trades, which show a larger lot than usual."
  const inCents = inAccountUnits(symbol, contract, market.currency)
  if (inCents.currency === market.currency)
    return `A lot is ${units(Number(contract.size))}${CONVERSIONS[by]}.`
  return `A cent lot is ${units(Number(inCents.contract.size) / 100)} units${CONVERSIONS[by]}.`
}
