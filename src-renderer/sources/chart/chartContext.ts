import { createContext, use, useEffect, useId } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { Mark } from './marks.ts'
import type { Surface } from './surface.ts'

/** What a chart tells the add-ons in its toolbar. */
export interface ChartView {
  /** None on the chart of a day, or of a trade that was not taken. */
  trade?: TradeView
  account: string
  symbol: string
  /** The span of the candles that are loaded. It never passes `until`. */
  from: number
  to: number
  /** In a replay, nothing later than this may be shown. */
  until?: number
  /** None until there is something to draw. */
  surface?: Surface
  setMarks(owner: string, marks: readonly Mark[] | undefined): void
}

export const ChartContext = createContext<ChartView | undefined>(undefined)

export function useChart(): ChartView {
  const view = use(ChartContext)
  if (!view) throw new Error('useChart is for the add-ons of a chart.')
  return view
}

/** Draws an add-on's marks. Memoise them: each new list repaints the chart. */
export function useMarks(marks: readonly Mark[] | undefined): void {
  const [{ setMarks }, owner] = [useChart(), useId()]
  useEffect(() => {
    setMarks(owner, marks)
    return () => setMarks(owner, undefined)
  }, [setMarks, owner, marks])
}
