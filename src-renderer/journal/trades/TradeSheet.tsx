import { Stack } from '@mantine/core'
import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react'
import { TradeNotes } from '../notes/TradeNotes.tsx'
import { Screenshots } from '../screenshots/Screenshots.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { TradeFacts } from './TradeFacts.tsx'
import { TradeHeadline } from './TradeHeadline.tsx'
import { Panels, type TradePanels } from './Panels.tsx'
import './tradeSheet.css'

interface TradeSheetProps extends ComponentProps<typeof TradeNotes> {
  /** It is given the rest of the window's height. */
  chart: ReactNode
  /** Stays in view under the figures. */
  hints?: ReactNode
  factActions?: ReactNode
  panels?: TradePanels
}

/** Tells an element's styles how far down the page it begins, as `--above`. */
function useRoomAbove() {
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      ref.current?.style.setProperty('--above', `${ref.current.getBoundingClientRect().top + scrollY}px`),
    )
    observer.observe(document.body)
    return () => observer.disconnect()
  }, [])
  return ref
}

/** All of one trade: its chart and figures beside its notes, and under them its facts and screenshots. */
export function TradeSheet({ chart, hints, factActions, panels = {}, ...editor }: TradeSheetProps) {
  const { trade, notes } = editor
  const stage = useRoomAbove()
  return (
    <>
      <Panels of={panels.top} trade={trade} />
      <div className="trade-layout">
        <div ref={stage} className="trade-stage">
          {chart}
          <TradeHeadline trade={trade} />
          {hints}
        </div>
        <TradeNotes {...editor} />
        <Stack miw={0}>
          <Panels of={panels.underChart} trade={trade} />
          <Panel title="Facts" actions={factActions}>
            <Stack gap="sm">
              <TradeFacts trade={trade} />
            </Stack>
          </Panel>
          <Panels of={panels.underFacts} trade={trade} />
          <Screenshots trade={trade} notes={notes} />
        </Stack>
      </div>
      <Panels of={panels.bottom} trade={trade} />
    </>
  )
}
