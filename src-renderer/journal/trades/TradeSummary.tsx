import { Group, Text } from '@mantine/core'
import { plainText } from '#shared/platform/markdown/reading.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { useZone } from '../../platform/api/queries.ts'
import { Pnl } from '../figures/Figures.tsx'
import { priceFormat } from '../figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { describeTrade } from './describeTrade.ts'

/** A trade in two or three lines, enough to recognise it by. */
export function TradeSummary({ trade }: { trade: TradeView }) {
  const { facts, notes } = trade
  const zone = useZone()
  return (
    <div style={{ minWidth: 0, flex: 1 }}>
      <Group justify="space-between" wrap="nowrap" gap="sm" align="flex-start">
        <Strong style={{ overflowWrap: 'anywhere' }}>
          {describeTrade(trade)}
          {facts.openPrice && ` at ${priceFormat(facts)(facts.openPrice)}`}
        </Strong>
        <Strong>
          {trade.result === 'PENDING' && trade.net === undefined ? (
            'Open'
          ) : (
            <Pnl amount={trade.net} currency={trade.currency} />
          )}
        </Strong>
      </Group>
      <SmallPrint truncate>{dotted([formatMoment(trade.openedAt, zone), trade.accountName])}</SmallPrint>
      {notes.rationale && (
        <Text size="xs" lineClamp={2} mt={2} className="prose">
          {plainText(notes.rationale)}
        </Text>
      )}
    </div>
  )
}
