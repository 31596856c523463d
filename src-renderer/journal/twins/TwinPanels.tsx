import { Group, Paper, Stack, Text } from '@mantine/core'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { isSetAside } from '#shared/journal/twins/countOnce.ts'
import { originOf } from '#shared/journal/twins/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Failure, Problem } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { TradeSummary } from '../trades/TradeSummary.tsx'
import { SetAsideButtons } from './TwinButtons.tsx'
import { useDecision } from './useDecision.ts'

export function NotCountedPanel({ trade }: { trade: TradeView }) {
  const { data } = useAnswer('twins.of', { id: trade.id })
  if (trade.trashed || !isSetAside(data?.state)) return null
  return (
    <Problem>
      <Group gap="xs">
        <Text inherit flex={1}>
          This trade is not on the broker's statement, so it counts in no statistic.
        </Text>
        <SetAsideButtons trade={trade} />
      </Group>
    </Problem>
  )
}

/** The twins that gave a trade their notes, or the trader's word that it counts. Either can be taken back. */
export function TwinsPanel({ trade }: { trade: TradeView }) {
  const { id } = trade
  const query = useAnswer('twins.of', { id })
  const { decide, isSaving } = useDecision(trade.instrument)
  if (query.error) return <Failure query={query} failure="Failed to fetch this trade's matches" />
  const { twins = [], isCountedAfterAll } = query.data ?? {}
  if (trade.trashed || (twins.length === 0 && !isCountedAfterAll)) return null
  const action = (label: string, ...decision: Parameters<typeof decide>) => (
    <SmallButton disabled={isSaving} onClick={() => decide(...decision)}>
      {label}
    </SmallButton>
  )
  return (
    <Paper withBorder p="md">
      <Stack gap="sm">
        {twins.map((twin) => (
          <Stack key={twin.id} gap={4}>
            <Group justify="space-between" wrap="nowrap">
              <Hint>{originOf(twin)} too. Its notes show here, and it counts once.</Hint>
              {action('Part Them', 'Trades Parted', (call) => call('twins.part', { id: twin.id, other: id }))}
            </Group>
            <TradeSummary trade={twin} />
          </Stack>
        ))}
        {isCountedAfterAll && (
          <Group justify="space-between" wrap="nowrap">
            <Hint>You chose to count this trade, though the broker's statement does not list it.</Hint>
            {action('Stop Counting', 'Trade Not Counted', (call) =>
              call('twins.count', { id, counts: false }),
            )}
          </Group>
        )}
      </Stack>
    </Paper>
  )
}
