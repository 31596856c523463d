import { useLayoutEffect, useState } from 'react'
import { useLocation } from 'react-router-dom'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { TO_NOTES } from '#shared/journal/trades/paths.ts'
import { focusedNote, focusNote } from '../../journal/notes/focusNote.ts'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { NotFound } from '../../platform/ui/NotFound.tsx'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { KeyHints } from '../../platform/ui/KeyHints.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { Failure, Loaded, Problem } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { describeTrade } from '../../journal/trades/describeTrade.ts'
import { Neighbours } from '../../journal/trades/Neighbours.tsx'
import { RivalFigures } from '../../journal/trades/RivalFigures.tsx'
import { TradeDialog } from '../../journal/trades/TradeDialog.tsx'
import { tradeIdIn } from '../../journal/trades/tradeLink.ts'
import { TradeSheet } from '../../journal/trades/TradeSheet.tsx'
import { JoinButton } from '../../journal/ideas/JoinButton.tsx'
import { MatchButton } from '../../journal/twins/TwinButtons.tsx'
import { offerUndo, useUndoKey } from '../../journal/undo/undo.tsx'
import { ShareButton } from '../../analysis/share/ShareButton.tsx'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { TradeChart } from '../../sources/chart/TradeChart.tsx'
import { TRADE_PANELS } from './tradePanels.ts'

const HINTS: [string, string][] = [
  ['← →', 'previous, next'],
  ['Alt ↑ ↓', 'the same while typing'],
  ['Shift 1–6', 'timeframe'],
  ['Z', 'enlarge'],
  ['L B X', 'line, box, text'],
  ['W', 'write'],
  ['S', 'setup'],
  ['A', 'all rules kept'],
  ['M', 'mistakes'],
  ['T', 'tags'],
  ['Esc', 'back'],
]

/** `typingIn` is the note that had the focus on the previous trade, and gets it on this one. */
function Trade({ trade, typingIn }: { trade: TradeView; typingIn: string | undefined }) {
  const { id, trashed } = trade
  const call = useClient()
  const notes = useNotes({ kind: 'trade', id })
  const [editing, edit] = useState<'figures' | 'closing'>()
  useUndoKey()
  useLayoutEffect(() => void (typingIn && focusNote(typingIn)), [typingIn])
  const moving = useAction(
    `Failed to ${trashed ? 'restore' : 'delete'} the trade`,
    async () => {
      if (trashed) return call('trades.restore', { id })
      // A note saved after the delete would bring the trade back out of Trash.
      await notes.saveNow()
      return call('trades.delete', await call('trades.get', { id }))
    },
    (change) => offerUndo(call, change, trashed ? 'Trade Restored' : 'Trade Deleted', trade.instrument),
  )
  const action = (label: string, act: () => void) => <SmallButton onClick={act}>{label}</SmallButton>
  const isManual = trade.source === 'manual'
  const actions = !trashed && (
    <>
      {isManual && trade.result === 'PENDING' && action('Close Trade', () => edit('closing'))}
      {isManual && action('Edit', () => edit('figures'))}
      <JoinButton trade={trade} />
      <MatchButton trade={trade} />
      {action('Delete', () => moving.mutate())}
    </>
  )
  return (
    <>
      {trashed && (
        <Problem action={action('Restore', () => moving.mutate())}>
          This trade is in Trash, and counts in no statistic.
        </Problem>
      )}
      {!editing && <RivalFigures trade={trade} />}
      <TradeSheet
        trade={trade}
        notes={notes}
        chart={<TradeChart trade={trade} />}

        factActions={actions}
        panels={TRADE_PANELS}
      />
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
  // A failed refresh keeps the loaded trade on screen, so that typing can go on.
  if (!trade) {
    return (
      <Page title="Trade">
        <Loaded query={query} failure="Failed to fetch trades" height={420} />
      </Page>
    )
  }
  return (
    <Page
      title={describeTrade(trade)}
      lead={dotted([formatMoment(trade.closedAt ?? trade.openedAt, zone), trade.accountName])}
      actions={
        <>
          <ShareButton subject={{ kind: 'trade', trade }} size={36} />
          <Neighbours id={id} onLeave={() => setTypingIn(focusedNote())} />
        </>
      }
    >
      {query.error && <Failure query={query} failure="Failed to fetch trades" />}
      <Trade key={trade.id} trade={trade} typingIn={hash === TO_NOTES ? 'rationale' : typingIn} />
      <KeyHints hints={HINTS} />
    </Page>
  )
}
