import { Group, Stack, Text } from '@mantine/core'
import { memo } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { netOf } from '#shared/journal/trades/figures.ts'
import { typedTradeOf, withEveryClosing } from '#shared/journal/trades/manualVersions.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Pnl } from '../figures/Figures.tsx'
import { formatLots, priceFormat } from '../figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { offerUndo } from '../undo/undo.tsx'

function describe(facts: Facts, zone: string): string {
  const price = priceFormat(facts)
  // Times that were typed are stored in UTC.
  const on = (time: string) => formatMoment(Date.parse(time), zone)
  const closings = facts.closings.map(
    (one) =>
      `Closed ${formatLots(one.lots)}${one.price ? ` at ${price(one.price)}` : ''} on ${on(one.time)}.`,
  )
  const target = facts.target ? `, target ${price(facts.target)}` : ''
  const opening = `${isolated(facts.symbol)} ${facts.side} ${formatLots(facts.lots)} from ${price(facts.openPrice)} on ${on(facts.openTime)}${target}.`
  return [opening, ...closings].join(' ')
}

/** Each version of figures that were typed on two computers at once. Only the first counts, until one is chosen. */
export const RivalFigures = memo(function RivalFigures({ trade }: { trade: TradeView }) {
  const { id, facts, otherFacts, factHeads, currency, instrument } = trade
  const call = useClient()
  const zone = useZone()
  const keeping = useAction(
    'Trade Not Saved',
    (kept: Facts) => call('trades.update', { id, seen: factHeads, trade: typedTradeOf(kept) }),
    (change) => offerUndo(call, change, 'Trade Updated', instrument),
  )
  if (!otherFacts) return null
  const versions = [facts, ...otherFacts]
  const joined = withEveryClosing(versions)
  const keep = (label: string, kept: Facts) => (
    <SmallButton miw="max-content" disabled={keeping.isPending} onClick={() => keeping.mutate(kept)}>
      {label}
    </SmallButton>
  )
  return (
    <Problem title="These figures were changed in two places at once">
      <Stack gap="xs" align="flex-start">
        The first version counts until you choose.
        {versions.map((version, index) => (
          <Group key={index} w="100%" wrap="nowrap" justify="space-between">
            <Text size="sm">
              {describe(version, zone)}{' '}
              {netOf(version) && <Pnl amount={netOf(version)} currency={currency} />}
            </Text>
            {keep(`Keep Version ${index + 1}`, version)}
          </Group>
        ))}
        {joined && keep('Keep Every Closing', joined)}
      </Stack>
    </Problem>
  )
})
