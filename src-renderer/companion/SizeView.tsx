import { Anchor, Group, Paper, Stack, Text } from '@mantine/core'
import type { Desk } from '../../src-shared/api/companion.ts'
import { openRisk, type Size } from '../../src-shared/companion/lotSize.ts'
import type { StopLoss } from '../../src-shared/companion/openStops.ts'
import { sideOf } from '../../src-shared/companion/plan.ts'
import { contractIn, specOf } from '../../src-shared/companion/pricing.ts'
import { LIMIT_NAMES } from '../../src-shared/limits/rules.ts'
import { formatMoney } from '../../src-shared/money/currency.ts'
import { counted, formatCount } from '../../src-shared/words.ts'
import { formatLots } from '../ui/format.ts'
import type { OrderReading } from './orderDraft.ts'

function verdictOf({ lots, uncapped, binds, budget, smallest }: Size, currency: string): string {
  const [left, least] = [formatMoney(budget, currency), formatMoney(smallest.loss, currency)]
  const tooMuch = `Even ${formatLots(smallest.lots)} lots would lose ${least}`
  if (binds === 'tradesPerDay') return `${LIMIT_NAMES[binds]} binds: you have opened all of today's trades.`
  if (binds === 'maxLots')
    return `The broker's largest order binds. Your risk would give ${formatLots(uncapped)}.`
  if (binds === 'risk')
    return lots === '0' ? `${tooMuch}, more than your risk of ${left}.` : `Your risk of ${left} binds.`
  const rule = `${LIMIT_NAMES[binds]} binds: it leaves ${left} for this trade.`
  return lots === '0' ? `${rule} ${tooMuch}.` : `${rule} Your risk would give ${formatLots(uncapped)}.`
}

function promptOf({ asksContract, asksRate, given, errors }: OrderReading, symbol: string): string {
  if (Object.keys(errors).length > 0) return 'Correct the marked field.'
  if (asksContract && !given.contract) return `Give the units in a lot of ${symbol}, from its specification.`
  if (asksRate && !given.rate) return `Give the ${asksRate} rate, to convert the loss.`
  return 'Symbol, entry and stop give the lot size.'
}

/** What the size rests on, so that a wrong contract is seen. */
function groundsOf({ by }: Size, symbol: string, { market }: Desk, { given }: OrderReading): string {
  if (by === 'tickValue') return "By the terminal's tick value."
  if (by === 'history') return "By this account's past trades, which show a larger lot than usual."
  const units = formatCount(Number(contractIn(symbol, market, given)?.size))
  const conversion = { contract: '', exitPrice: ', converted at the stop', rate: ', converted at your rate' }
  return `A lot is ${units}${conversion[by]}.`
}

const NAMED = 3

function namesOf(stops: StopLoss[]): string {
  const names = stops.slice(0, NAMED).map(({ position }) => `${position.symbol} ${formatLots(position.lots)}`)
  return names.join(', ') + (stops.length > NAMED ? ` and ${stops.length - NAMED} more` : '')
}

function OpenStops({ desk: { funds, market, standing }, reading }: { desk: Desk; reading: OrderReading }) {
  const { total, stops } = openRisk(funds.positions, market, { ...reading, rate: reading.given.rate })
  const [unbounded, unpriced] = (['unbounded', 'unpriced'] as const).map((kind) =>
    stops.filter(({ gap }) => gap === kind),
  )
  const priced = stops.filter(({ gap }) => !gap).length
  const warn = (text: string) => (
    <Text size="xs" fw={600} c="var(--caution)">
      {text}
    </Text>
  )
  return (
    <>
      {priced > 0 && (
        <Text size="xs" c="dimmed">
          {counted(priced, 'open stop')} can take {formatMoney(total, market.currency)} more
          {standing?.dailyLoss || standing?.maxLoss ? '. The cap counts it.' : '.'}
        </Text>
      )}
      {!!unbounded?.length &&
        warn(
          `Unbounded: no stop on ${namesOf(unbounded)}. No size can keep you within a limit until one is set.`,
        )}
      {!!unpriced?.length &&
        warn(`Not counted: the stop of ${namesOf(unpriced)} cannot be priced. Type its risk on its trade.`)}
    </>
  )
}

interface SizeViewProps {
  symbol: string
  reading: OrderReading
  desk: Desk
  onAdjust(): void
}

export function SizeView({ symbol, reading, desk, onAdjust }: SizeViewProps) {
  const { sized } = reading
  const { currency } = desk.market
  const isHeldBack = sized && (sized.size.binds !== 'risk' || sized.size.lots === '0')
  return (
    <Paper component="section" aria-label="Lot size" aria-live="polite" withBorder px="sm" py={8} mih={92}>
      <Stack gap={2}>
        <Group justify="space-between" align="center" wrap="nowrap" gap="xs">
          <Text className="figure" fz={26} fw={700} lh={1.2} c={sized ? undefined : 'dimmed'}>
            {!sized ? '– lots' : sized.size.lots === '0' ? 'No trade' : `${formatLots(sized.size.lots)} lots`}
          </Text>
          {sized && sized.size.lots !== '0' && (
            <Text size="xs" ta="right">
              <b>{sideOf(sized) === 'LONG' ? 'Buy' : 'Sell'}</b>, losing{' '}
              <b className="figure">{formatMoney(sized.size.loss, currency)}</b> at the stop
              {sized.reward !== undefined && (
                <Text span inherit display="block" c="dimmed">
                  {sized.reward.toFixed(2)}R at the target
                </Text>
              )}
            </Text>
          )}
        </Group>
        <Text size="xs" fw={isHeldBack ? 600 : undefined} c={isHeldBack ? 'var(--caution)' : undefined}>
          {sized ? verdictOf(sized.size, currency) : promptOf(reading, symbol)}
        </Text>
        <OpenStops desk={desk} reading={reading} />
        {sized && (
          <Text size="xs" c="dimmed">
            {groundsOf(sized.size, symbol, desk, reading)}{' '}
            {!reading.usualContract && !specOf(symbol, desk.market.symbols) && (
              <Anchor component="button" type="button" inherit onClick={onAdjust}>
                Not your broker's?
              </Anchor>
            )}
          </Text>
        )}
      </Stack>
    </Paper>
  )
}
