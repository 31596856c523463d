import { UnstyledButton } from '@mantine/core'
import { IconChecks, IconMap2 } from '@tabler/icons-react'
import { useEffect, useRef, type KeyboardEvent } from 'react'
import type { CalendarDay, CalendarMonth, Tally } from '../../src-shared/api/calendar.ts'
import { formatMoney } from '../../src-shared/money/currency.ts'
import { addDays, addMonths, type Day } from '../../src-shared/time/days.ts'
import { counted } from '../../src-shared/words.ts'
import { useToday } from '../shell/useToday.ts'
import { Signed } from '../ui/Figures.tsx'
import { formatDay, formatMonth, formatShort } from '../ui/format.ts'
import classes from './calendar.module.css'

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat']
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }
/** A longer amount does not fit a cell, and is shortened. */
const LONGEST_AMOUNT = 11

const signed = ({ net, currency }: Tally['nets'][number]) => formatMoney(net, currency, { signed: true })

function describe(name: string, { trades, nets, hasPlan, hasReview }: Tally & Partial<CalendarDay>): string {
  const more = [trades > 0 && counted(trades, 'trade'), hasPlan && 'planned', hasReview && 'reviewed']
  return [name, ...nets.map(signed), ...more].filter(Boolean).join(', ')
}

/** Currencies are never added, so a day is green or red only if all of its currencies are. */
function toneOf({ trades, nets }: Tally): string | undefined {
  if (nets.length === 0) return trades > 0 ? 'neutral' : undefined
  if (nets.every(({ net }) => Number(net) > 0)) return 'gain'
  return nets.every(({ net }) => Number(net) < 0) ? 'loss' : 'neutral'
}

function Amounts({ tally, small }: { tally: Tally; small?: boolean }) {
  const text = (net: Tally['nets'][number]) =>
    small || signed(net).length > LONGEST_AMOUNT
      ? formatShort(net.net, small ? undefined : net.currency)
      : signed(net)
  return (
    <>
      {(small && tally.nets.length > 1 ? [] : tally.nets).map((net) => (
        <span key={net.currency} className={classes.net}>
          <Signed text={text(net)} />
        </span>
      ))}
      {!small && tally.trades > 0 && <span className={classes.count}>{counted(tally.trades, 'trade')}</span>}
    </>
  )
}

interface MonthGridProps {
  month: CalendarMonth
  chosen?: Day
  onChoose(day: Day): void
  /** Without it, the grid is small and has no week totals. */
  onChooseWeek?: (sunday: Day) => void
}

export function MonthGrid({ month, chosen, onChoose, onChooseWeek }: MonthGridProps) {
  const today = useToday()
  const small = !onChooseWeek
  const table = useRef<HTMLTableElement>(null)
  const wantsFocus = useRef<Day>(undefined)
  // After a step into another month, its cells arrive later than the choice.
  useEffect(() => {
    const cell = table.current?.querySelector<HTMLElement>(`[data-day="${wantsFocus.current}"]`)
    cell?.focus()
    if (cell && !cell.dataset.outside) wantsFocus.current = undefined
  })
  function step(event: KeyboardEvent) {
    if (!chosen) return
    const days = STEPS[event.key]
    const months = event.key === 'PageUp' ? -1 : event.key === 'PageDown' ? 1 : 0
    if (!days && !months) return
    event.preventDefault()
    wantsFocus.current = days ? addDays(chosen, days) : addMonths(chosen, months)
    onChoose(wantsFocus.current)
  }
  return (
    <table
      ref={table}
      className={classes.grid}
      data-small={small || undefined}
      aria-label={formatMonth(month.month)}
    >
      <thead>
        <tr>
          {[...WEEKDAYS, ...(small ? [] : ['Week'])].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {month.weeks.map((week) => (
          <tr key={week.sunday}>
            {week.days.map((day) => (
              <td key={day.day}>
                <UnstyledButton
                  className={classes.cell}
                  data-day={day.day}
                  data-traded={toneOf(day)}
                  data-outside={!day.day.startsWith(month.month) || undefined}
                  aria-label={describe(formatDay(day.day), day)}
                  title={describe(formatDay(day.day), day)}
                  aria-pressed={chosen === undefined ? undefined : day.day === chosen}
                  aria-current={day.day === today ? 'date' : undefined}
                  tabIndex={day.day === (chosen ?? today) ? 0 : -1}
                  onClick={() => onChoose(day.day)}
                  onKeyDown={step}
                >
                  <span className={classes.top}>
                    <span>{Number(day.day.slice(8))}</span>
                    {!small && day.hasPlan && <IconMap2 size={13} />}
                    {!small && day.hasReview && <IconChecks size={13} />}
                  </span>
                  <Amounts tally={day} small={small} />
                </UnstyledButton>
              </td>
            ))}
            {onChooseWeek && (
              <td>
                <UnstyledButton
                  className={classes.cell}
                  data-week
                  aria-label={describe(`Week of ${formatDay(week.sunday)}`, week)}
                  title={describe(`Week of ${formatDay(week.sunday)}`, week)}
                  onClick={() => onChooseWeek(week.sunday)}
                >
                  <span className={classes.top}>
                    <span />
                    {week.hasReview && <IconChecks size={13} />}
                  </span>
                  <Amounts tally={week} />
                </UnstyledButton>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
