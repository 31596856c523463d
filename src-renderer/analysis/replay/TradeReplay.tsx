import { useState } from 'react'
import type { Replayed } from '#shared/analysis/replay/standing.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { minuteOf } from '#shared/sources/prices/bar.ts'
import { TradeHeadline } from '../../journal/trades/TradeHeadline.tsx'
import { useAnswer, useFirstAnswer } from '../../platform/api/queries.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { GradePanel } from './GradePanel.tsx'
import { leadUpTo, Player } from './Player.tsx'
import '../../journal/trades/tradeSheet.css'

interface TradeReplayProps {
  id: string
  /** Given in blind mode, where it goes on to another trade. */
  onNext?(): void
}

function Replay({ own, positions, onNext }: TradeReplayProps & { own: Replayed; positions: Replayed[] }) {
  const { id, instrument, openedAt, closedAt } = own
  const [now] = useState(Date.now)
  const start = leadUpTo(Math.min(...positions.map((one) => one.openedAt)))
  const end = Math.max(...positions.map((one) => one.closedAt ?? now))
  const [isBlind, setBlind] = useState(onNext !== undefined)
  const [at, setAt] = useState(isBlind ? openedAt : start)
  const trade = useAnswer('trades.get', { id }).data
  function reveal(): void {
    setBlind(false)
    setAt(minuteOf(end) + MINUTE)
  }
  return (
    <Page
      title={`${onNext ? 'Blind Replay' : 'Replay'}: ${isolated(instrument)}`}
      lead={
        isBlind
          ? 'The outcome is hidden until you grade the entry.'
          : 'Only what had happened by the time shown.'
      }
      actions={!isBlind && <LinkButton to={tradePath(id)}>Open the Trade</LinkButton>}
    >
      <Player
        {...{ positions, at, start, end, isBlind }}
        followed={own}
        limit={isBlind ? openedAt : Infinity}
        onMove={setAt}
      >
        {onNext && <GradePanel id={id} isGraded={!isBlind} onGraded={reveal} onNext={onNext} />}
        {trade && !isBlind && closedAt !== null && at >= end && <TradeHeadline trade={trade} />}
      </Player>
    </Page>
  )
}

export function TradeReplay(props: TradeReplayProps) {
  const query = useFirstAnswer('replay.trade', { id: props.id })
  const positions = query.data ?? []
  // A link may name a later part of the position.
  const own = positions.find(({ id }) => id === props.id) ?? positions[0]
  return own ? (
    <Replay {...props} own={own} positions={positions} />
  ) : (
    <Page title="Replay">
      <Loaded query={query} failure="Failed to fetch the trade" height={420} />
    </Page>
  )
}
