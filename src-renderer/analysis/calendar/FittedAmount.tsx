import { useLayoutEffect, useRef, useState } from 'react'
import type { Tally } from '#shared/analysis/calendar/calls.ts'
import { formatIn, isMoney } from '#shared/journal/columns/unit.ts'
import { round } from '#shared/platform/money/decimal.ts'
import { Signed } from '../../journal/figures/Figures.tsx'
import { formatShort } from '../../platform/ui/format.ts'
import classes from './calendar.module.css'

type Net = Tally['nets'][number]

/** From the fullest to the sign alone, which is still true where no number fits. */
function waysToWrite({ net, unit }: Net, bare: boolean): string[] {
  const rounded = isMoney(unit) ? [3, 2].map((digits) => formatShort(net, unit, digits)) : []
  const number = formatShort(isMoney(unit) || Math.abs(Number(net)) >= 1 ? net : round(net, 2), undefined, 2)
  return [...(bare ? [] : [formatIn(unit, net), ...rounded]), number, number.charAt(0)]
}

/** The fullest form that fits, measured as drawn. `bare` leaves out the unit. A new `key` fits it again. */
export function FittedAmount({ amount, bare }: { amount: Net; bare: boolean }) {
  const box = useRef<HTMLSpanElement>(null)
  const [tried, setTried] = useState(0)
  const ways = waysToWrite(amount, bare)
  useLayoutEffect(() => {
    const overflows = box.current && box.current.scrollWidth > box.current.clientWidth
    if (overflows && tried < ways.length - 1) setTried(tried + 1)
  }, [tried, ways.length])
  return (
    <span ref={box} className={classes.net}>
      <Signed text={ways[tried] ?? ''} />
    </span>
  )
}
