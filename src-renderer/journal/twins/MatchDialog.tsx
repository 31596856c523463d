import { Button, Group, Modal, Paper, ScrollArea, Stack, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { useState } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { TradeSummary } from '../trades/TradeSummary.tsx'
import { useDecision } from './useDecision.ts'

export function MatchDialog({ trade, onClose }: { trade: TradeView; onClose(): void }) {
  const { id } = trade
  const [typed, setTyped] = useState('')
  const [search] = useDebouncedValue(typed, 150)
  const query = useAnswer('twins.candidates', { id, search })
  const { decide, isSaving } = useDecision(trade.instrument)
  const match = (other: string) =>
    decide('Trades Matched', (call) => call('twins.match', { id, other }), onClose)
  return (
    <Modal opened onClose={onClose} title="Which trade is the same as this one?" size="lg" padding="lg">
      <Stack gap="sm">
        <TradeSummary trade={trade} />
        <Hint>
          The two become one trade with the notes of both. The figures are the broker's, or else those of the
          trade that you pick.
        </Hint>
        <TextInput
          data-autofocus
          aria-label="Ticket or symbol"
          placeholder="Ticket or symbol"
          maxLength={100}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <Loaded query={query} failure="Failed to fetch trades" height={200}>
          {(others) => (
            <ScrollArea.Autosize mah="45vh">
              <Paper withBorder className="divided">
                {others.map((other) => (
                  <Group
                    key={other.id}
                    component="article"
                    aria-label={other.instrument}
                    p="sm"
                    wrap="nowrap"
                    gap="lg"
                  >
                    <TradeSummary trade={other} />
                    <Button size="xs" variant="light" disabled={isSaving} onClick={() => match(other.id)}>
                      Match
                    </Button>
                  </Group>
                ))}
                {others.length === 0 && <Empty title="No other trade found" />}
              </Paper>
            </ScrollArea.Autosize>
          )}
        </Loaded>
      </Stack>
    </Modal>
  )
}
