import { Group, Stack } from '@mantine/core'
import { IconCheck } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import type { AccountLimitStatus } from '#shared/discipline/limits/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { useZone } from '../../platform/api/queries.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Pnl, Unknown } from '../../journal/figures/Figures.tsx'
import { formatLots } from '../../journal/figures/prices.ts'
import { formatDay, formatMoment } from '../../platform/ui/format.ts'
import { SmallPrint, Warning } from '../../platform/ui/Texts.tsx'
import { Assumptions } from './Assumptions.tsx'
import { doubtOf } from './Basis.tsx'
import { HaltNotice } from './HaltNotice.tsx'
import { LEVEL_COLORS, Room } from './Room.tsx'

const GAPS = { unbounded: 'Unbounded', unpriced: 'Unknown' }

interface MeasureProps {
  label: string
  explanation: string
  against?: string
  color?: string
  isMet?: boolean
  children: ReactNode
}

function Measure({ against, color, isMet, children, ...figure }: MeasureProps) {
  return (
    <Figure size={15} {...figure}>
      <span style={{ color }}>{children}</span>
      {against && <SmallPrint span>{` ${against}`}</SmallPrint>}
      {isMet && (
        <IconCheck size={14} aria-label="Met" color="var(--accent)" style={{ margin: '0 0 -2px 4px' }} />
      )}
    </Figure>
  )
}

function daysThatCount({ minDays }: AccountLimitStatus['rules']): string {
  if (!minDays?.profit) return 'Days with a position opened.'
  return `Days that closed enough profit${minDays.lessFloatingLoss ? ', less the loss floating at their end' : ''}.`
}

export function StatusView({ status, currency }: { status: AccountLimitStatus; currency: string }) {
  const { funds, dailyLoss, maxLoss, tradesPerDay, riskPerTrade, target, minDays, bestDay } = status
  const { halt, largestSize, weekend } = status
  const { newsWindow } = status.rules
  const zone = useZone()
  const money = (amount: string) => formatMoney(amount, currency)
  const basis =
    doubtOf(funds, zone) ?? `Counting ${formatMoney(funds.floating, currency, { signed: true })} floating.`
  return (
    <Stack gap="sm">
      <HaltNotice status={status} />
      <Group align="flex-start" gap={32} style={{ rowGap: 12 }}>
        {dailyLoss && <Room label="Room today" floor={dailyLoss} halt={halt} currency={currency} />}
        {maxLoss && <Room label="Room overall" floor={maxLoss} halt={halt} currency={currency} />}
        <Group flex="2 1 380px" align="flex-start" gap={28} style={{ rowGap: 8 }}>
          <Measure label="Today" explanation="Closed since the reset, with all that is floating.">
            <Pnl amount={status.today} currency={currency} />
          </Measure>
          {tradesPerDay && (
            <Measure
              label="Trades today"
              explanation="Positions opened since the reset."
              against={`of ${tradesPerDay.allowed}`}
              color={LEVEL_COLORS[tradesPerDay.level]}
            >
              {tradesPerDay.count}
            </Measure>
          )}
          {riskPerTrade && (
            <Measure
              label="Largest open risk"
              explanation="The most that one open position loses from its entry to its stop."
              against={`at most ${money(riskPerTrade.allowed)}`}
              color={LEVEL_COLORS[riskPerTrade.gap ? 'near' : riskPerTrade.level]}
            >
              {riskPerTrade.gap ? GAPS[riskPerTrade.gap] : money(riskPerTrade.largest)}
            </Measure>
          )}
          {largestSize && (
            <Measure
              label="Lots open"
              explanation={
                status.rules.largestSize?.of === 'allOpen'
                  ? 'All open positions together.'
                  : 'The largest open position.'
              }
              against={`at most ${formatLots(largestSize.allowed)}`}
              color={LEVEL_COLORS[largestSize.level]}
            >
              {formatLots(largestSize.held)}
            </Measure>
          )}
          {weekend && (
            <Measure
              label="Flat by"
              explanation="Nothing may be held over the weekend, from Friday at 17:00 in New York."
              against={weekend.level === 'within' ? undefined : `${weekend.open} open`}
              color={LEVEL_COLORS[weekend.level]}
            >
              {formatMoment(weekend.closesAt, zone)}
            </Measure>
          )}
          {newsWindow && (
            <Measure
              label="News window"
              explanation="The companion gives no size this near to high-impact news in the symbol's currencies."
            >
              {newsWindow.before} min before, {newsWindow.after} after
            </Measure>
          )}
          {target && (
            <Measure
              label="Profit target"
              explanation="Closed profit since the start."
              against={`of ${money(target.goal)}`}
              isMet={target.isMet}
            >
              {money(target.profit)}
            </Measure>
          )}
          {minDays && (
            <Measure
              label="Trading days"
              explanation={daysThatCount(status.rules)}
              against={`of ${minDays.goal} needed`}
              isMet={minDays.isMet}
            >
              {formatCount(minDays.count)}
            </Measure>
          )}
          {bestDay && (
            <Measure
              label="Best day"
              explanation={`The best day closed ${money(bestDay.profit)}. Too large a share delays passing, and is no breach.`}
              against={`at most ${bestDay.most}%`}
              isMet={bestDay.isMet}
            >
              {bestDay.percent === null ? <Unknown /> : `${bestDay.percent}%`}
            </Measure>
          )}
        </Group>
      </Group>
      {(largestSize?.brokenOn ?? weekend?.brokenOn) && (
        <Warning>
          {largestSize?.brokenOn &&
            `A position was over the largest size on ${formatDay(largestSize.brokenOn)}. `}
          {weekend?.brokenOn && `A position was held over the weekend from ${formatDay(weekend.brokenOn)}.`}
        </Warning>
      )}
      <Assumptions account={status.account} currency={currency} assumptions={status.assumptions} />
      {minDays?.unseen && !minDays.isMet && (
        <SmallPrint>
          Not counted: {counted(minDays.unseen, 'day')} that closed enough profit with a position still open.
          Pipbook did not see its floating loss, so check your firm's count.
        </SmallPrint>
      )}
      <SmallPrint>
        {basis} The day resets on {formatMoment(status.resetsAt, zone)}, your time.
      </SmallPrint>
    </Stack>
  )
}
