import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { lengthOf, type Timeframe } from '#shared/sources/chart/timeframes.ts'
import { useClient } from '../../platform/api/queries.ts'
import { toastProblem } from '../../platform/ui/toasts.tsx'

/** In candles a second. */
export const SPEEDS = [1, 2, 5, 10]

export interface Track {
  start: number
  /** The cursor never passes this. */
  limit: number
  /** Playing pauses here. */
  end: number
  /** When something was filled, oldest first. */
  fills: number[]
}

/** The bars that a step is measured on. */
export interface Stride {
  account: string
  symbol: string
  timeframe: Timeframe
}

/** Moves an instant along a track, a candle at a time. */
export function useCursor(at: number, setAt: (at: number) => void, track: Track, stride: Stride) {
  const { start, limit, end, fills } = track
  const call = useClient()
  const [isPlaying, setPlaying] = useState(false)
  const [speed, setSpeed] = useState(2)
  // Keys can come faster than answers, so each move waits for the one before, and starts from where that ended.
  const moving = useRef<Promise<number> | undefined>(undefined)

  function move(target: (from: number) => number | Promise<number>): void {
    const mine = (moving.current ?? Promise.resolve(at)).then(async (from) => {
      const to = await Promise.resolve(target(from)).then(
        (wanted) => Math.min(limit, wanted),
        (error: Error) => (toastProblem('Failed to read the price bars', error.message), from),
      )
      if (to <= from || (from < end && to >= end)) setPlaying(false)
      // At once, or the next key would start from the old place.
      flushSync(() => setAt(to))
      if (moving.current === mine) moving.current = undefined
      return to
    })
    moving.current = mine
  }
  const fillAfter = (from: number) => fills.find((fill) => fill > from)
  async function step(from: number, backwards: boolean): Promise<number> {
    const candle = await call('replay.step', { ...stride, from, backwards })
    if (candle !== null && Math.abs(candle - from) <= lengthOf(stride.timeframe)) return candle
    // Where bars are missing, the fills are the steps.
    const fill = backwards ? [start, ...fills].findLast((one) => one < from) : fillAfter(from)
    const places = [candle, fill].filter((place) => typeof place === 'number')
    return places.length === 0 ? from : (backwards ? Math.max : Math.min)(...places)
  }

  const tick = useEffectEvent(() => moving.current || move((from) => step(from, false)))
  useEffect(() => {
    const timer = isPlaying ? setInterval(tick, 1000 / speed) : undefined
    return () => clearInterval(timer)
  }, [isPlaying, speed])

  return {
    at,
    isAtLimit: at >= limit,
    isPlaying,
    speed,
    setSpeed,
    toggle: () => setPlaying(!isPlaying),
    forward: () => move((from) => step(from, false)),
    back: () => move((from) => step(from, true)),
    restart: () => move(() => start),
    nextFill: () => move((from) => fillAfter(from) ?? from),
  }
}

export type Cursor = ReturnType<typeof useCursor>
