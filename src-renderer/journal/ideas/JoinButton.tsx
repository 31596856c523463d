import { Button, Group, Modal, Paper, Stack, Text } from '@mantine/core'
import type { IdeaView } from '#shared/journal/ideas/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { DialogButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { Nets } from '../figures/Figures.tsx'
import { formatLots } from '../figures/prices.ts'
import { offerUndo } from '../undo/undo.tsx'
import { describeIdea } from './describeIdea.ts'

function JoinDialog({ trade, onClose }: { trade: TradeView; onClose(): void }) {
  const { id, instrument, openedAt } = trade
  const [call, zone] = [useClient(), useZone()]
  const query = useAnswer('ideas.nearby', { id })
  const joining = useAction(
    'Failed to join the ideas',
    (other: string) => call('ideas.join', { ids: [id, other] }),
    (change) => {
      onClose()
      offerUndo(call, change, 'Ideas Joined', instrument)
    },
  )
  function line(idea: IdeaView) {
    const [first] = idea.positions
    if (!first) return null
    const opened = formatMoment(first.openedAt, zone)
    return (
      <Group key={first.id} component="article" aria-label={opened} p="sm" wrap="nowrap" gap="lg">
        <div style={{ flex: 1, minWidth: 0 }}>
          <Strong>{opened}</Strong>
          <SmallPrint truncate>
            {dotted([first.accountName, describeIdea(idea), `${formatLots(idea.lots)} lots`])}
          </SmallPrint>
        </div>
        <Text component="div" size="sm" ta="right">
          <Nets nets={idea.nets} />
        </Text>
        <Button
          size="xs"
          variant="light"
          disabled={joining.isPending}
          onClick={() => joining.mutate(first.id)}
        >
          Join
        </Button>
      </Group>
    )
  }
  return (
    <Modal opened onClose={onClose} title="Which trade was part of the same decision?" size="lg" padding="lg">
      <Stack gap="sm">
        <Hint>
          These are the {instrument} trades in the same direction that opened nearest to{' '}
          {formatMoment(openedAt, zone)}. Joined, they share their notes, and each position keeps its own
          money.
        </Hint>
        <Loaded query={query} failure="Failed to fetch trades" height={200}>
          {(ideas) => (
            <Paper withBorder className="divided">
              {ideas.map(line)}
              {ideas.length === 0 && <Empty title="No other trade found" />}
            </Paper>
          )}
        </Loaded>
      </Stack>
    </Modal>
  )
}

export function JoinButton({ trade }: { trade: TradeView }) {
  return (
    <DialogButton label="Join Idea">{(close) => <JoinDialog trade={trade} onClose={close} />}</DialogButton>
  )
}
