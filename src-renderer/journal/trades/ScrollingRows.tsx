import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useRef, type ReactNode } from 'react'

/** As in trades.css. */
export const ROW_HEIGHT = 32

export interface Scrolling {
  /** The place of the first row in view. */
  top: number
  onTop(place: number, isScrolling: boolean): void
}

interface ScrollingRowsProps extends Scrolling {
  frame: HTMLElement | null
  total: number
  /** Another list starts at the top. */
  list: string
  keyAt(place: number): string | number
  rowAt(place: number): ReactNode
}

const gap = (height: number) => (
  <tbody aria-hidden>
    <tr style={{ height }} />
  </tbody>
)

/** Draws only the rows in view. It is apart from the table, whose every cell is drawn again when the table is. */
export function ScrollingRows({ frame, total, list, top, onTop, keyAt, rowAt }: ScrollingRowsProps) {
  // oxlint-disable-next-line react/incompatible-library -- No compiler memoises this component.
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => frame,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: top * ROW_HEIGHT,
    overscan: 4,
    useFlushSync: false,
    onChange: ({ range, isScrolling }) => range && onTop(range.startIndex, isScrolling),
  })
  const listShown = useRef(list)
  useEffect(() => {
    if (listShown.current !== list) frame?.scrollTo({ top: 0 })
    listShown.current = list
  }, [list, frame])
  const inView = virtualizer.getVirtualItems()
  return (
    <>
      {gap(inView[0]?.start ?? 0)}
      {inView.map(({ index }) => (
        <tbody key={keyAt(index)} data-index={index} ref={virtualizer.measureElement}>
          {rowAt(index)}
        </tbody>
      ))}
      {gap(virtualizer.getTotalSize() - (inView.at(-1)?.end ?? 0))}
    </>
  )
}
