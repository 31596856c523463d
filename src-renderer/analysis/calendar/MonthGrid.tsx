import { UnstyledButton, VisuallyHidden } from '@mantine/core'
import { IconChecks, IconMap2 } from '@tabler/icons-react'
import { useEffect, useRef, type KeyboardEvent } from 'react'
import type { CalendarDay, CalendarMonth, Tally } from '#shared/analysis/calendar/calls.ts'
import { formatIn } from '#shared/journal/columns/unit.ts'
import { addDays, addMonths, type Day } from '#shared/platform/time/days.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { formatDay, formatMonth } from '../../platform/ui/format.ts'
import { useWidth } from '../../platform/ui/useWidth.ts'
import classes from './calendar.module.css'
import { FittedAmount } from './FittedAmount.tsx'

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat']
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }

const signed = ({ net, unit }: Tally['nets'][number]) => formatIn(unit, net)

/** `2 of 3`, where the net is of only some. */
const countOf = ({ trades, covered = trades }: Tally) =>
  covered < trades ? `${covered} of ${trades}` : counted(trades, 'trade')

function describe(name: string, tally: Tally & Partial<CalendarDay>): string {
  const { trades, nets, hasPlan, hasReview } = tally
  const more = [
    trades > 0 && countOf(tally),
    tally.assumed && `${tally.assumed} with an assumed R`,
    hasPlan && 'planned',
    hasReview && 'reviewed',
  ]
  return [name, ...nets.map(signed), ...more].filter(Boolean).join(', ')
}

/** Currencies are never added, so a day is green or red only if all of its currencies are. */
function toneOf({ trades, nets }: Tally): string | undefined {
  if (nets.length === 0) return trades > 0 ? 'neutral' : undefined
  if (nets.every(({ net }) => Number(net) > 0)) return 'gain'
  return nets.every(({ net }) => Number(net) < 0) ? 'loss' : 'neutral'
}

/** Gives a day's size from 0 to 1, against the month's largest in the same currency or unit. */
function sizesIn({ month, weeks }: CalendarMonth): (day: Tally) => number {
  const nets = weeks
    .flatMap(({ days }) => days)
    .flatMap(({ day, nets }) => (day.startsWith(month) ? nets : []))
  const size = ({ net }: Tally['nets'][number]) => Math.abs(Number(net))
  const largest = (unit: string) => Math.max(0, ...nets.filter((one) => one.unit === unit).map(size))
  return (day) => Math.min(1, Math.max(0, ...day.nets.map((net) => size(net) / largest(net.unit) || 0)))
}

interface FaceProps {
  name: string
  tally: Tally & Partial<CalendarDay>
  small: boolean
  /** Changes with the width of a day or the size of its text, so that amounts are fitted again. */
  room: string
}

/** What a day or a week shows. It is shortened to fit, so a screen reader is given the whole of it instead. */
function Face({ name, tally, small, room }: FaceProps) {
  const { day, nets, trades, hasPlan, hasReview } = tally
  return (
    <>
      <VisuallyHidden>{describe(name, tally)}</VisuallyHidden>
      <span className={classes.face} title={describe(name, tally)} aria-hidden>
        <span className={classes.top}>
          <span>{day && Number(day.slice(8))}</span>
          {!small && hasPlan && <IconMap2 size={13} />}
          {!small && hasReview && <IconChecks size={13} />}
        </span>
        {(small && nets.length > 1 ? [] : nets).map((net) => (
          <FittedAmount key={`${net.unit} ${net.net} ${room}`} amount={net} bare={small} />
        ))}
        {!small && trades > 0 && <span className={classes.count}>{countOf(tally)}</span>}
      </span>
    </>
  )
}

interface MonthGridProps {
  month: CalendarMonth
  chosen?: Day
  /** The period in view. Days beyond it are faint. */
  within?: { from?: Day; to?: Day }
  onChoose(day: Day): void
  /** On a double click. */
  onOpen?: (day: Day) => void
  /** Without it, the grid is small and has no week totals. */
  onChooseWeek?: (sunday: Day) => void
}

export function MonthGrid({
  month,
  chosen,
  within: { from = '', to = '9' } = {},
  onChoose,
  onOpen,
  onChooseWeek,
}: MonthGridProps) {
  const today = useToday()
  const small = !onChooseWeek
  const table = useRef<HTMLTableElement>(null)
  const [heading, gridWidth] = useWidth<HTMLTableRowElement>()
  const [word, wordWidth] = useWidth<HTMLSpanElement>()
  const room = `${gridWidth} ${wordWidth}`
  const sizeOf = sizesIn(month)
  const wantsFocus = useRef<Day>(undefined)
  const cellOf = (day: Day | undefined) => table.current?.querySelector<HTMLElement>(`[data-day="${day}"]`)
  // After a step into another month, its cells arrive later than the choice.
  useEffect(() => {
    const cell = cellOf(wantsFocus.current)
    cell?.focus()
    if (cell && !cell.dataset.outside) wantsFocus.current = undefined
  })
  function step(event: KeyboardEvent, focused: Day) {
    const days = STEPS[event.key]
    const months = event.key === 'PageUp' ? -1 : event.key === 'PageDown' ? 1 : 0
    if (!days && !(months && chosen)) return
    event.preventDefault()
    const next = days ? addDays(chosen ?? focused, days) : addMonths(chosen ?? focused, months)
    // Where no day is chosen, choosing one leaves the screen, so the arrows move only the focus.
    if (!chosen) return cellOf(next)?.focus()
    wantsFocus.current = next
    onChoose(next)
  }
  const tabStop = chosen ?? (today.startsWith(month.month) ? today : `${month.month}-01`)
  return (
    <table
      ref={table}
      className={classes.grid}
      data-small={small || undefined}
      aria-label={formatMonth(month.month)}
    >
      <thead>
        <tr ref={heading}>
          {WEEKDAYS.map((name, index) => (
            <th key={name}>
              <span ref={index === 0 ? word : undefined}>{name}</span>
            </th>
          ))}
          {!small && <th>Week</th>}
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
                  style={{ '--size': toneOf(day) === 'neutral' ? 0 : sizeOf(day) }}
                  data-outside={!day.day.startsWith(month.month) || undefined}
                  data-beyond={day.day < from || day.day > to || undefined}
                  aria-pressed={chosen === undefined ? undefined : day.day === chosen}
                  aria-current={day.day === today ? 'date' : undefined}
                  tabIndex={day.day === tabStop ? 0 : -1}
                  onClick={() => onChoose(day.day)}
                  onDoubleClick={() => onOpen?.(day.day)}
                  onKeyDown={(event) => step(event, day.day)}
                >
                  <Face name={formatDay(day.day)} tally={day} small={small} room={room} />
                </UnstyledButton>
              </td>
            ))}
            {onChooseWeek && (
              <td>
                <UnstyledButton className={classes.cell} data-week onClick={() => onChooseWeek(week.sunday)}>
                  <Face name={`Week of ${formatDay(week.sunday)}`} tally={week} small={false} room={room} />
                </UnstyledButton>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
