import { Group, Stack, Text } from '@mantine/core'
import type { TradeExits } from '#shared/analysis/exits/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { Worth } from '#shared/analysis/exits/exitFigures.ts'
import { FOLLOWED_DAYS } from '#shared/analysis/exits/walk.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { useAllowsHere } from '../../online/billing/plan.ts'
import { useZone } from '../../platform/api/queries.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Percent, Pnl } from '../../journal/figures/Figures.tsx'
import { priceFormat } from '../../journal/figures/prices.ts'
import { formatIn, formatR } from '#shared/journal/columns/unit.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Warning } from '../../platform/ui/Texts.tsx'
import { Beneath } from '../analytics/Beneath.tsx'
import { EXPLAINED } from './explanations.ts'

interface Props {
  trade: TradeView
  exits: TradeExits
  measured: NonNullable<TradeExits['measured']>
}

function sizeOf({ money, r }: Worth, currency: string): string | undefined {
  if (money !== undefined) return formatMoney(Math.abs(money), currency)
  return r === undefined ? undefined : formatIn('R', Math.abs(r), { signed: false })
}

function aloneSentence(
  { trade, exits: { firstStop, target }, measured: { alone, figures } }: Props,
  zone: string,
) {
  if (alone === 'bars-end')
    return 'The bars end before the first stop or the target is reached. Get later ones to see which came first.'
  if (alone === 'no-bracket') {
    if (!target)
      return 'This trade has no target on record, so what leaving it alone would have given is not known.'
    return firstStop
      ? 'The stop and the target do not lie either side of the entry, so they cannot be left alone.'
      : 'Give this trade its initial stop to see what leaving it alone would have given.'
  }
  if (alone.by === 'neither')
    return `Left alone, it would have reached neither its stop nor its target ${FOLLOWED_DAYS} days after you closed it.`
  const price = priceFormat(trade.facts)(String(alone.price))
  const size = sizeOf(figures.managed, trade.currency)
  const verdict =
    !figures.verdict || !size
      ? 'Your result is the same, but for any slippage.'
      : `You did ${size} ${figures.verdict > 0 ? 'better' : 'worse'}.`
  return `Left alone, it would have ${alone.by === 'stop' ? 'been stopped out' : 'reached its target'} at ${price} on ${formatMoment(alone.at, zone)}. ${verdict}`
}

export function TradeExitFigures(props: Props) {
  const { trade, exits, measured } = props
  const { figures, bidOnly, alone } = measured
  const zone = useZone()
  const showsPotential = useAllowsHere('max_potential_analysis')
  const worth = (label: string, name: 'mae' | 'mfe' | 'potential' | 'alone') => {
    const { money, r } = figures[name]
    return (
      <Figure label={label} explanation={EXPLAINED[name]}>
        <Pnl amount={money} currency={trade.currency} />
        {(r ?? money) !== undefined && <Beneath>{r === undefined ? 'R unknown' : formatR(r)}</Beneath>}
      </Figure>
    )
  }
  const givenBack = figures.givenBack.money === 0 ? undefined : sizeOf(figures.givenBack, trade.currency)
  const cautions = [
    bidOnly &&
      "These bars have no spread, as MT4's never do. A short closes at the ask, so its figures here are better than they were by the spread.",
    exits.target?.isLast &&
      typeof alone !== 'string' &&
      'The first target is not on record, so this uses the last.',
    figures.mae.money === undefined &&
      'This trade shows no profit per unit of price, so its figures in money are unknown.',
  ].filter(Boolean)
  return (
    <Stack gap="xs">
      <Group gap={40} align="flex-start" style={{ rowGap: 8 }}>
        {worth('MAE (worst)', 'mae')}
        {worth('MFE (best)', 'mfe')}
        <Figure label="Exit Efficiency" explanation={EXPLAINED.efficiency}>
          <Percent value={figures.efficiency === undefined ? null : 100 * figures.efficiency} />
          {givenBack && <Beneath>{givenBack} below its best</Beneath>}
        </Figure>
        {showsPotential && worth('Max Potential P&L', 'potential')}
        {worth('Left Alone', 'alone')}
      </Group>
      <Text size="sm">{aloneSentence(props, zone)}</Text>
      {cautions.length > 0 && <Warning>{cautions.join(' ')}</Warning>}
    </Stack>
  )
}
