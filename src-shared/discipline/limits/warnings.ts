import { formatMoney } from '../../platform/money/currency.ts'
import { negate } from '../../platform/money/decimal.ts'
import { counted } from '../../platform/text/words.ts'
import type { Floor } from './floors.ts'
import { FLOORS } from './halt.ts'
import { LIMIT_NAMES, type Limit } from './rules.ts'
import { isEstimate, type LimitStatus } from './status.ts'

export interface Warning {
  limit: Limit
  level: 'near' | 'reached'
  title: string
  text: string
}

/** What is worth a notification today. History alone is not: a loss limit needs a loss today. */
export function warningsOf(status: LimitStatus, currency: string): Warning[] {
  const { dailyLoss, maxLoss, tradesPerDay, riskPerTrade, largestSize, weekend, halt, today, funds } = status
  const money = (amount: string) => formatMoney(amount, currency)
  const doubt = isEstimate(status) ? ' This is an estimate.' : ''
  const warnings: Warning[] = []
  function warn(limit: Limit, level: Floor['level'], text: string, reached = 'reached') {
    if (level === 'within') return
    const title = `${LIMIT_NAMES[limit]} ${level === 'near' ? '80% used' : reached}`
    warnings.push({ limit, level, title, text })
  }
  const left = ({ room, allowed }: Floor) =>
    Number(room) < 0
      ? `${money(negate(room))} past the limit of ${money(allowed)}.${doubt}`
      : `${money(room)} of ${money(allowed)} is left.${doubt}`

  if (halt?.isFinal) {
    for (const limit of FLOORS) {
      const floor = status[limit]
      if (floor && halt.day === status.day && (floor.isBreached || floor.breachedOn === halt.day))
        warn(limit, 'reached', left(floor))
    }
    return warnings
  }
  if (dailyLoss && !dailyLoss.isUnknown) warn('dailyLoss', dailyLoss.level, left(dailyLoss))
  if (maxLoss && !maxLoss.isUnknown && Number(today) < 0) warn('maxLoss', maxLoss.level, left(maxLoss))
  if (tradesPerDay)
    warn('tradesPerDay', tradesPerDay.level, `${tradesPerDay.count} of ${tradesPerDay.allowed} opened today.`)
  if (riskPerTrade && funds.basis === 'live') {
    const { level, largest, allowed } = riskPerTrade
    const text = `An open position risks ${money(largest)}, and your limit is ${money(allowed)}.`
    warn('riskPerTrade', level, text, 'exceeded')
  }
  if (largestSize && funds.basis === 'live') {
    const { level, held, allowed } = largestSize
    warn('largestSize', level, `You hold ${held} lots, and your limit is ${allowed}.`, 'exceeded')
  }
  if (weekend?.level === 'near') {
    const text = `${counted(weekend.open, 'position')} still open, and the week ends within two hours.`
    warnings.push({ limit: 'weekend', level: 'near', title: 'Close before the weekend', text })
  }
  return warnings
}
