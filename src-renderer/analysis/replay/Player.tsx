import { Stack } from '@mantine/core'
import { useState, type ReactNode } from 'react'
import type { Replayed } from '#shared/analysis/replay/standing.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { lengthOf, type Timeframe } from '#shared/sources/chart/timeframes.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { TradeChart } from '../../sources/chart/TradeChart.tsx'
import { Controls } from './Controls.tsx'
import { Running } from './Running.tsx'
import { useCursor, type Track } from './useCursor.ts'
import './replay.css'

const FIRST_TIMEFRAME = 'M5'
const LEAD = 30 * MINUTE

/** Where a replay of something that began at an instant starts. */
export const leadUpTo = (at: number) => at - (at % lengthOf(FIRST_TIMEFRAME)) - LEAD

interface PlayerProps extends Omit<Track, 'fills'> {
  positions: Replayed[]
  /** Its chart is shown until the trader picks another position. */
  followed: Replayed
  at: number
  onMove(at: number): void
  since?: number
  isBlind?: boolean
  /** Goes above the running result. */
  children?: ReactNode
}

export function Player(props: PlayerProps) {
  const { positions, followed, at, onMove, start, limit, end, since = 0, isBlind, children } = props
  const [picked, pick] = useState<string>()
  const charted = positions.find((one) => one.id === picked && one.openedAt <= at) ?? followed
  const { id, account, symbol, openedAt, closedAt } = charted
  const trade = useAnswer('trades.get', { id })
  const [chosen, choose] = useState<Timeframe>(FIRST_TIMEFRAME)
  const held = useAnswer('chart.held', { account, symbol, from: openedAt, to: closedAt ?? end }).data
    ?.timeframes
  const timeframe = held?.includes(chosen) ? chosen : (held?.[0] ?? chosen)
  const fills = positions.flatMap((one) => one.fills.map((fill) => fill.at)).sort((a, b) => a - b)
  const cursor = useCursor(at, onMove, { start, limit, end, fills }, { account, symbol, timeframe })
  return (
    <div className="replay">
      <div className="replay-stage">
        <Loaded query={trade} failure="Failed to fetch the trade" height={420}>
          {(shown) => <TradeChart trade={shown} until={at} timeframe={timeframe} onTimeframe={choose} />}
        </Loaded>
        <Controls cursor={cursor} />
      </div>
      <Stack miw={0}>
        {children}
        {!isBlind && (
          <Running
            {...{ positions, at, since }}
            charted={id}
            onChart={(one) => pick(one === picked ? undefined : one)}
          />
        )}
      </Stack>
    </div>
  )
}
