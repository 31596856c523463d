import { Anchor, Button, Group, Text } from '@mantine/core'
import { useEffect } from 'react'
import { Link } from 'react-router-dom'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { IdeaPanel } from '../../journal/ideas/IdeaPanel.tsx'
import { focusNote } from '../../journal/notes/focusNote.ts'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { useEmotions } from '../../journal/ownFields/useFields.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { describeTrade } from '../../journal/trades/describeTrade.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { TradeSheet } from '../../journal/trades/TradeSheet.tsx'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { KeyHints } from '../../platform/ui/KeyHints.tsx'
import { sendsOnEnter } from '../../platform/ui/sendsOnEnter.ts'
import { Failure } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useKeys } from '../../platform/ui/useKeys.ts'
import { TradeChart } from '../../sources/chart/TradeChart.tsx'

const HINTS: [string, string][] = [
  ['1–0', 'emotion, then type why'],
  ['Enter', 'next'],
  ['← →', 'previous, skip'],
  ['Esc', 'leave a field'],
  ['Shift 1–6', 'timeframe'],
  ['S', 'setup'],
  ['A', 'all rules kept'],
  ['M', 'mistakes'],
  ['T', 'tags'],
]

const PANELS = { underChart: [IdeaPanel] }

interface Moves {
  onNext(): void
  onBack?: () => void
}

function Card({ trade, onNext, onBack }: Moves & { trade: TradeView }) {
  const zone = useZone()
  const notes = useNotes({ kind: 'trade', id: trade.id })
  const numbered = useEmotions().slice(0, 10)
  const pick = (emotion: string) => () => {
    notes.choose('emotion', emotion)
    focusNote('rationale')
  }
  useKeys({
    ...Object.fromEntries(numbered.map((emotion, index) => [(index + 1) % 10, pick(emotion)])),
    j: onNext,
    Enter: onNext,
    ArrowRight: onNext,
    'mod+Enter': onNext,
    'alt+ArrowDown': onNext,
  })
  return (
    <>
      <Group justify="space-between" wrap="nowrap">
        <Text style={{ overflowWrap: 'anywhere' }}>
          <Anchor component={Link} to={tradePath(trade.id)} fw={650} c="inherit">
            {describeTrade(trade)}
          </Anchor>
          <Hint span ml="sm">
            {dotted([formatMoment(trade.closedAt ?? trade.openedAt, zone), trade.accountName])}
          </Hint>
        </Text>
        <Group gap="xs" flex="none">
          <SmallButton disabled={!onBack} onClick={onBack}>
            Previous
          </SmallButton>
          <Button size="xs" w={70} variant={notes.isEmpty ? 'default' : 'filled'} onClick={onNext}>
            {notes.isEmpty ? 'Skip' : 'Next'}
          </Button>
        </Group>
      </Group>
      <TradeSheet
        trade={trade}
        notes={notes}
        chart={<TradeChart trade={trade} />}
        hints={<KeyHints hints={HINTS} />}
        panels={PANELS}
        quick={{ onKeyDown: sendsOnEnter(onNext) }}
      />
    </>
  )
}

export function ReviewStep({ id, ...moves }: Moves & { id: string }) {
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
