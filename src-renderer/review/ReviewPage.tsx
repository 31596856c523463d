import { Anchor, Button, Group, Paper, Text } from '@mantine/core'
import { useState, type KeyboardEvent } from 'react'
import { Link } from 'react-router-dom'
import type { TradeFilter } from '../../src-shared/api/filter.ts'
import type { TradeView } from '../../src-shared/api/trades.ts'
import { EMOTIONS } from '../../src-shared/trades/notes.ts'
import { counted } from '../../src-shared/words.ts'
import { offerImport } from '../importing/importFlow.ts'
import { focusNote } from '../notes/TradeNotes.tsx'
import { useNotes } from '../notes/useNotes.ts'
import { useAnswer, useFirstAnswer, useZone } from '../shell/queries.ts'
import { useScopeFilter } from '../shell/scope.ts'
import { describeTrade } from '../trades/describeTrade.ts'
import { tradePath } from '../trades/tradePath.ts'
import { TradeSheet } from '../trades/TradeSheet.tsx'
import { formatMoment } from '../ui/format.ts'
import { KeyHints } from '../ui/KeyHints.tsx'
import { Page } from '../ui/Page.tsx'
import { Empty, Failure, Loaded } from '../ui/States.tsx'
import { useKeys } from '../ui/useKeys.ts'

interface Moves {
  onNext(): void
  onBack?: () => void
}

function Card({ trade, onNext, onBack }: Moves & { trade: TradeView }) {
  const zone = useZone()
  const notes = useNotes({ kind: 'trade', id: trade.id })
  const pick = (emotion: string) => () => {
    notes.choose('emotion', emotion)
    focusNote('rationale')
  }
  useKeys({
    ...Object.fromEntries(EMOTIONS.map((emotion, index) => [(index + 1) % 10, pick(emotion)])),
    j: onNext,
    ArrowRight: onNext,
    'mod+Enter': onNext,
    'alt+ArrowDown': onNext,
  })
  function nextOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    onNext()
  }
  return (
    <>
      <Group justify="space-between">
        <Text>
          <Anchor component={Link} to={tradePath(trade.id)} fw={650} c="inherit">
            {describeTrade(trade)}
          </Anchor>
          <Text span size="sm" c="dimmed" ml="sm">
            {formatMoment(trade.closedAt ?? trade.openedAt, zone)} · {trade.accountName}
          </Text>
        </Text>
        <Group gap="xs">
          <Button size="xs" variant="default" disabled={!onBack} onClick={onBack}>
            Previous
          </Button>
          <Button size="xs" w={70} variant={notes.isEmpty ? 'default' : 'filled'} onClick={onNext}>
            {notes.isEmpty ? 'Skip' : 'Next'}
          </Button>
        </Group>
      </Group>
      <TradeSheet trade={trade} notes={notes} quick={{ onKeyDown: nextOnEnter }} />
    </>
  )
}

function Step({ id, ...moves }: Moves & { id: string }) {
  const query = useAnswer('trades.get', { id })
  const trade = query.data
  return (
    <>
      {query.error && <Failure query={query} failure="Failed to fetch trades" />}
      {trade && <Card trade={trade} {...moves} />}
    </>
  )
}

/** The trades that were passed are remembered, because one with notes has left the queue. */
function Queue({ filter, waiting, onRestart }: { filter: TradeFilter; waiting: number; onRestart(): void }) {
  const [passed, setPassed] = useState<string[]>([])
  const [place, setPlace] = useState(0)
  const next = useFirstAnswer('review.next', { filter, after: passed.at(-1) })
  const onBack = place > 0 ? () => setPlace(place - 1) : undefined
  useKeys({ k: onBack, ArrowLeft: onBack, 'alt+ArrowUp': onBack })

  const step = (id: string) => {
    function onNext() {
      if (place === passed.length) setPassed([...passed, id])
      setPlace(place + 1)
    }
    return <Step key={id} id={id} onNext={onNext} onBack={onBack} />
  }
  const earlier = passed[place]
  if (earlier) return step(earlier)
  return (
    <Loaded query={next} failure="Failed to fetch trades" height={420}>
      {(id) =>
        id ? (
          step(id)
        ) : (
          <Paper withBorder>
            <Empty
              title={waiting > 0 ? 'You have reached the end' : 'Nothing to review'}
              text={
                waiting > 0
                  ? `${counted(waiting, 'trade')} still ${waiting === 1 ? 'has' : 'have'} no notes.`
                  : 'Imported trades wait here until they have a note. None does in the account and period above.'
              }
            >
              {onBack && (
                <Button variant="default" onClick={onBack}>
                  Previous
                </Button>
              )}
              <Button onClick={waiting > 0 ? onRestart : offerImport}>
                {waiting > 0 ? 'Start from the Newest' : 'Import Statement'}
              </Button>
            </Empty>
          </Paper>
        )
      }
    </Loaded>
  )
}

export function ReviewPage() {
  const filter = useScopeFilter()
  const waiting = useAnswer('review.count', { filter }).data
  const imports = useAnswer('imports.history', {}).data?.map(({ id, state }) => id + state)
  const [round, setRound] = useState(0)
  return (
    <Page
      title="To Review"
      lead={
        waiting
          ? `${counted(waiting, 'imported trade')} with no notes yet, newest first.`
          : 'Imported trades with no notes yet.'
      }
    >
      <KeyHints
        hints={[
          ['1–0', 'emotion, then type why'],
          ['Enter', 'next'],
          ['← →', 'previous, skip'],
          ['Esc', 'leave a field'],
          ['S', 'setup'],
          ['A', 'all rules kept'],
          ['M', 'mistakes'],
          ['T', 'tags'],
        ]}
      />
      <Queue
        key={JSON.stringify([filter, round, imports])}
        filter={filter}
        waiting={waiting ?? 0}
        onRestart={() => setRound(round + 1)}
      />
    </Page>
  )
}
