import { memo, type ComponentType } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'

/** Components that other features add to a trade's sheet, by where they go. */
export type TradePanels = Partial<
  Record<'top' | 'underChart' | 'underFacts' | 'bottom', ComponentType<{ trade: TradeView }>[]>
>

/** Memoised, so that typing a note does not redraw the panels. */
export const Panels = memo(function Panels({ of = [], trade }: { of: TradePanels['top']; trade: TradeView }) {
  return of.map((Panel, index) => <Panel key={index} trade={trade} />)
})
