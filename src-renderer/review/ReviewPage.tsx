import { Anchor, Button, Group, Paper, Text } from '@mantine/core'
import { useEffect, useState, type KeyboardEvent } from 'react'
import { Link } from 'react-router-dom'
import type { TradeFilter } from '../../src-shared/api/filter.ts'
import type { TradeView } from '../../src-shared/api/trades.ts'
import { EMOTIONS } from '../../src-shared/trades/notes.ts'
import { counted } from '../../src-shared/words.ts'
import { offerImport } from '../importing/importFlow.ts'
import { focusNote } from '../notes/focusNote.ts'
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

const HINTS: [string, string][] = [
  ['1–0', 'emotion, then type why'],
  ['Enter', 'next'],
  ['← →', 'previous, skip'],
  ['Esc', 'leave a field'],
  ['S', 'setup'],
  ['A', 'all rules kept'],
  ['M', 'mistakes'],
  ['T', 'tags'],
]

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
    Enter: onNext,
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
      <KeyHints hints={HINTS} />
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
  useEffect(() => void scrollTo(0, 0), [])
  return (
    <>
      {query.error && <Failure query={query} failure="Failed to fetch trades" />}
      {query.error && !trade && (
        <Button variant="default" w="max-content" onClick={moves.onNext}>
          Skip
        </Button>
      )}
      {trade && <Card trade={trade} {...moves} />}
    </>
  )
}

function End({ waiting, onBack, onRestart }: { waiting: number; onBack?: () => void; onRestart(): void }) {
  return (
    <Paper withBorder>
      <Empty
        title={waiting > 0 ? 'You have reached the end' : 'Nothing to review'}
        text={
          waiting > 0
            ? `${counted(waiting, 'trade')} still ${waiting === 1 ? 'has' : 'have'} no notes.`
            : 'Imported trades wait here until they have a note. None is waiting in this account and period.'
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

/** The trades that were passed are remembered, because one with notes has left the queue. */
function Queue({ filter, onRestart }: { filter: TradeFilter; onRestart(): void }) {
  const [passed, setPassed] = useState<string[]>([])
  const [place, setPlace] = useState(0)
  const count = useAnswer('review.count', { filter })
  const next = useFirstAnswer('review.next', { filter, after: passed.at(-1) })
  const onBack = place > 0 ? () => setPlace(place - 1) : undefined
  useKeys({ k: onBack, ArrowLeft: onBack, 'alt+ArrowUp': onBack })

  // An import fills an empty queue, but never takes away the trade that is being written about.
  const hasFilled = passed.length === 0 && next.data === null && Boolean(count.data)
  const { refetch } = next
  useEffect(() => void (hasFilled && refetch()), [hasFilled, refetch])

  const id = passed[place] ?? next.data
  if (id) {
    const onNext = () => {
      if (place === passed.length) setPassed([...passed, id])
      setPlace(place + 1)
    }
    return <Step key={id} id={id} onNext={onNext} onBack={onBack} />
  }
  return (
    <Loaded query={next} failure="Failed to fetch trades" height={420}>
      {() => (
        <Loaded query={count} failure="Failed to fetch trades" height={420}>
          {(waiting) => <End waiting={waiting} onBack={onBack} onRestart={onRestart} />}
        </Loaded>
      )}
    </Loaded>
  )
}

export function ReviewPage() {
  const filter = useScopeFilter()
  const waiting = useAnswer('review.count', { filter }).data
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
      <Queue key={JSON.stringify([filter, round])} filter={filter} onRestart={() => setRound(round + 1)} />
    </Page>
  )
}
