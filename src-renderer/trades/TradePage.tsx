import { Button, Group, Text } from '@mantine/core'
import { IconArrowLeft, IconChevronLeft, IconChevronRight } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useLayoutEffect, useState } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import type { TradeView } from '../../src-shared/api/trades.ts'
import { PipbookError } from '../../src-shared/errors.ts'
import { TO_NOTES } from '../../src-shared/trades/paths.ts'
import { formatCount } from '../../src-shared/words.ts'
import { PlanPanel } from '../companion/PlanPanel.tsx'
import { TradeExitsPanel } from '../exits/TradeExitsPanel.tsx'
import { MentorComments } from '../mentoring/MentorComments.tsx'
import { focusedNote, focusNote } from '../notes/focusNote.ts'
import { useNotes } from '../notes/useNotes.ts'
import { NotFound } from '../shell/NotFound.tsx'
import { useAnswer, useClient, useFirstAnswer, useZone } from '../shell/queries.ts'
import { useScopeFilter } from '../shell/scope.ts'
import { formatMoment } from '../ui/format.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { KeyHints } from '../ui/KeyHints.tsx'
import { Page } from '../ui/Page.tsx'
import { Failure, Loaded, Problem } from '../ui/States.tsx'
import { toastProblem } from '../ui/toasts.tsx'
import { useKeys } from '../ui/useKeys.ts'
import { describeTrade } from './describeTrade.ts'
import { TradeDialog } from './TradeDialog.tsx'
import { tradeIdIn, tradePath, type TradeListing } from './tradePath.ts'
import { TradeSheet } from './TradeSheet.tsx'
import { offerUndo, useUndoKey } from './undo.tsx'

/** The place in the list is taken once, so that a note which moves the trade out of it does not lose the way. */
function Neighbours({ id, onLeave }: { id: string; onLeave(): void }) {
  const navigate = useNavigate()
  const scope = useScopeFilter()
  const { state } = useLocation()
  const listing: TradeListing = state ?? { filter: scope }
  const {
    previous,
    next,
    place,
    total = 0,
  } = useFirstAnswer('trades.neighbours', { id, ...listing }).data ?? {}
  const go = (to: string | null | undefined) => () => {
    if (!to) return
    onLeave()
    void navigate(tradePath(to), { replace: true, state })
  }
  const back = () => (history.state?.idx > 0 ? navigate(-1) : navigate('/trades'))
  useKeys({
    k: go(previous),
    ArrowLeft: go(previous),
    'alt+ArrowUp': go(previous),
    j: go(next),
    ArrowRight: go(next),
    'alt+ArrowDown': go(next),
    Escape: back,
  })
  return (
    <>
      <Button
        variant="subtle"
        color="gray"
        c="dimmed"
        leftSection={<IconArrowLeft size={16} />}
        onClick={back}
      >
        Back
      </Button>
      <IconButton label="Previous trade" Icon={IconChevronLeft} disabled={!previous} onClick={go(previous)} />
      <Text size="sm" c="dimmed" className="figure" miw={64} ta="center">
        {place ? `${formatCount(place)} of ${formatCount(total)}` : ''}
      </Text>
      <IconButton label="Next trade" Icon={IconChevronRight} disabled={!next} onClick={go(next)} />
    </>
  )
}

/** `typingIn` is the note that had the caret on the trade before. */
function Trade({ trade, typingIn }: { trade: TradeView; typingIn: string | undefined }) {
  const { id, trashed } = trade
  const call = useClient()
  const notes = useNotes({ kind: 'trade', id })
  const [editing, edit] = useState<'figures' | 'closing'>()
  useUndoKey()
  useLayoutEffect(() => void (typingIn && focusNote(typingIn)), [typingIn])
  const moving = useMutation({
    async mutationFn() {
      if (trashed) return call('trades.restore', { id })
      // A note that landed after the delete would bring the trade back out of Trash.
      await notes.saveNow()
      return call('trades.delete', await call('trades.get', { id }))
    },
    onSuccess: (change) =>
      offerUndo(call, change, trashed ? 'Trade Restored' : 'Trade Deleted', trade.instrument),
    onError: (error) =>
      toastProblem('Error', `Failed to ${trashed ? 'restore' : 'delete'} the trade: ${error.message}`),
  })
  const action = (label: string, act: () => void) => (
    <Button size="xs" variant="default" onClick={act}>
      {label}
    </Button>
  )
  const isManual = trade.source === 'manual'
  const actions = !trashed && (
    <>
      {isManual && trade.result === 'PENDING' && action('Close Trade', () => edit('closing'))}
      {isManual && action('Edit', () => edit('figures'))}
      {action('Delete', () => moving.mutate())}
    </>
  )
  return (
    <>
      {trashed && (
        <Problem>
          <Group justify="space-between">
            This trade is in Trash, and counts in no statistic.
            {action('Restore', () => moving.mutate())}
          </Group>
        </Problem>
      )}
      <PlanPanel trade={trade} shows="offers" />
      <TradeSheet trade={trade} notes={notes} factActions={actions}>
        <MentorComments subject={{ kind: 'trade', id }} trade={trade} />
      </TradeSheet>
      <PlanPanel trade={trade} shows="comparison" />
      <TradeExitsPanel trade={trade} />
      {editing && (
        <TradeDialog
          id={id}
          closing={editing === 'closing'}
          onDone={() => edit(undefined)}
          onReopen={() => edit(editing)}
        />
      )}
    </>
  )
}

export function TradePage() {
  const { pathname, hash } = useLocation()
  const id = tradeIdIn(pathname)
  const zone = useZone()
  const query = useAnswer('trades.get', { id })
  const trade = query.data
  const [typingIn, setTypingIn] = useState<string>()
  if (query.error instanceof PipbookError && query.error.code === 'not-found') return <NotFound />
  // Once it is open, the page outlives a failed refresh, so that typing can go on.
  if (!trade) {
    return (
      <Page title="Trade">
        <Loaded query={query} failure="Failed to fetch trades" height={420}>
          {() => null}
        </Loaded>
      </Page>
    )
  }
  return (
    <Page
      title={describeTrade(trade)}
      lead={`${formatMoment(trade.closedAt ?? trade.openedAt, zone)} · ${trade.accountName}`}
      actions={<Neighbours id={id} onLeave={() => setTypingIn(focusedNote())} />}
    >
      {query.error && <Failure query={query} failure="Failed to fetch trades" />}
      <Trade key={trade.id} trade={trade} typingIn={hash === TO_NOTES ? 'rationale' : typingIn} />
      <KeyHints
        hints={[
          ['← →', 'previous, next'],
          ['Alt ↑ ↓', 'the same while typing'],
          ['W', 'write'],
          ['S', 'setup'],
          ['A', 'all rules kept'],
          ['M', 'mistakes'],
          ['T', 'tags'],
          ['Esc', 'back'],
        ]}
      />
    </Page>
  )
}
