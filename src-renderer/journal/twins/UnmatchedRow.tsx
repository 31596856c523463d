import { Button, Group, Paper, SimpleGrid } from '@mantine/core'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import type { UnmatchedTrade } from '#shared/journal/twins/calls.ts'
import { originOf } from '#shared/journal/twins/words.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { TradeSummary } from '../trades/TradeSummary.tsx'
import { MatchButton, SetAsideButtons } from './TwinButtons.tsx'
import { useDecision } from './useDecision.ts'

function Side({ label, trade }: { label: string; trade: TradeView }) {
  return (
    <div style={{ minWidth: 0 }}>
      <TextLink to={tradePath(trade.id)} size="xs" fw={600}>
        {label}
      </TextLink>
      <TradeSummary trade={trade} />
    </div>
  )
}

export function UnmatchedRow({ trade, isCounted, likely }: UnmatchedTrade) {
  const { decide, isSaving } = useDecision(trade.instrument)
  const pair = likely && { id: trade.id, other: likely.id }
  return (
    <Paper withBorder p="sm" component="article" aria-label={trade.instrument}>
      <SimpleGrid cols={likely ? 2 : 1} spacing="xl">
        <Side label={originOf(trade)} trade={trade} />
        {likely && <Side label="Could be this trade" trade={likely} />}
      </SimpleGrid>
      <Group gap="xs" mt="xs">
        <SmallPrint flex={1}>
          {isCounted ? 'Both count until you decide.' : "Not counted: it is not on the broker's statement."}
        </SmallPrint>
        {pair && (
          <>
            <Button
              size="xs"
              variant="light"
              disabled={isSaving}
              onClick={() => decide('Trades Matched', (call) => call('twins.match', pair))}
            >
              Same Trade
            </Button>
            <SmallButton
              disabled={isSaving}
              onClick={() => decide('Kept Apart', (call) => call('twins.part', pair))}
            >
              Not the Same
            </SmallButton>
          </>
        )}
        <MatchButton trade={trade} label={likely && 'Match Another…'} />
        {!isCounted && <SetAsideButtons trade={trade} />}
      </Group>
    </Paper>
  )
}
