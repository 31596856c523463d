import { Button, Group, Stack } from '@mantine/core'
import { IconChecks, IconChevronLeft, IconChevronRight, IconMap2, IconSunrise } from '@tabler/icons-react'
import type { FormEvent } from 'react'
import { Link, useNavigate, useSearchParams } from 'react-router-dom'
import type { CalendarMonth } from '#shared/analysis/calendar/calls.ts'
import { kindOfUnit } from '#shared/journal/columns/unit.ts'
import { addDays, addMonths, daysOf, weekdayOf, weekOf, type Day } from '#shared/platform/time/days.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { Filtered } from '../../journal/filter/FilterBar.tsx'
import { useBarFilter, useFilter } from '../../journal/filter/useFilter.ts'
import { useScope } from '../../platform/api/scope.ts'
import { daysIn } from '#shared/platform/time/periods.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { useUnitChoice } from '../../analysis/statistics/measure.ts'
import { UnitSwitch } from '../../analysis/statistics/UnitSwitch.tsx'
import { wordsFor } from '../../analysis/statistics/explanations.ts'
import { Amount } from '../../journal/figures/Figures.tsx'
import { formatDay, formatMonth } from '../../platform/ui/format.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import classes from '../../analysis/calendar/calendar.module.css'
import { DailySummary, DayNotes } from '../../analysis/calendar/DayPanels.tsx'
import { isDay } from '#shared/platform/records/values.ts'
import { DayInput } from '../../platform/ui/DayInput.tsx'
import { ShareButton } from '../../analysis/share/ShareButton.tsx'
import { MonthGrid } from '../../analysis/calendar/MonthGrid.tsx'
import { MonthNotes } from '../../analysis/calendar/MonthNotes.tsx'
import { WEEK_REVIEW_ID, WeekPanel } from '../../analysis/calendar/WeekPanel.tsx'
import { MentorComments } from '../../coaching/humanMentors/MentorComments.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'

function Legend({ month, onChoose }: { month: CalendarMonth; onChoose(day: Day): void }) {
  const { lastTraded, trades, openTrades, nets, unit, covered = 0, assumed } = month
  const none =
    useBarFilter().length > 0 ? 'No trades this month match the filter and period.' : 'No trades this month.'
  return (
    <Group gap="md" mt="xs" fz="xs" c="dimmed" style={{ rowGap: 4 }}>
      <Group gap={5}>
        <span className={classes.swatch} /> Days with trades
      </Group>
      <Group gap={4}>
        <IconMap2 size={13} /> Planned
      </Group>
      <Group gap={4}>
        <IconChecks size={13} /> Reviewed
      </Group>
      <Group gap="xs" ml="auto" fz="sm" component="fieldset" aria-label="Month total">
        {trades + nets.length === 0 ? none : `${counted(trades, 'trade')} this month`}
        {openTrades > 0 && `, ${formatCount(openTrades)} still open`}
        {unit &&
          covered < trades - openTrades &&
          `, ${formatCount(covered)} with ${kindOfUnit(unit) === 'pips' ? unit : wordsFor(unit).name}`}
        {assumed ? `, ${formatCount(assumed)} assumed` : ''}
        {nets.length > 0 && (
          <Group gap="xs" fw={650}>
            {nets.map((one) => (
              <Amount key={one.unit} unit={one.unit} value={one.net} />
            ))}
          </Group>
        )}
        {trades === 0 && lastTraded && (
          <TextButton onClick={() => onChoose(lastTraded)}>
            Go to the latest, {formatDay(lastTraded)}
          </TextButton>
        )}
      </Group>
    </Group>
  )
}

export function CalendarPage() {
  const today = useToday()
  const zone = useZone()
  const navigate = useNavigate()
  const filter = useFilter()
  const within = daysIn(
    useScope((scope) => scope.period),
    today,
  )
  const { from = today, to = today } = within
  const [address, setAddress] = useSearchParams()
  const named = address.get('day')
  const day = isDay(named) ? named : to < today ? to : from > today ? from : today
  const query = useAnswer('calendar.month', { month: day.slice(0, 7), filter, ...useUnitChoice() })

  /** `flushSync` changes the day at once. Otherwise the next keystrokes could go into the previous day's notes. */
  function choose(next: Day | null) {
    if (isDay(next)) setAddress({ day: next }, { replace: true, preventScrollReset: true, flushSync: true })
  }
  /** Typing pins the day in the address, so that midnight does not switch days in the middle of a note. */
  function holdDay({ target }: FormEvent) {
    const isInNote = target instanceof Element && target.closest('[data-note]')
    // Deferred, until the note has taken the keystroke.
    if (!isDay(named) && isInNote) queueMicrotask(() => choose(day))
  }
  const step = (months: number) => choose(addMonths(day, months))

  function chooseWeek(sunday: Day) {
    const inMonth = daysOf(sunday).filter((one) => one.startsWith(day.slice(0, 7)))
    choose(inMonth.find((one) => one === addDays(sunday, weekdayOf(day))) ?? inMonth[0] ?? sunday)
    document.getElementById(WEEK_REVIEW_ID)?.focus()
  }
  return (
    <Page
      title="Trading Calendar"
      lead={`Money goes by the day on which each part closed, in ${zone.replaceAll('_', ' ')} time.`}
      actions={
        <>
          <UnitSwitch among={query.data} />
          {/* Deferred: the box shows a picked day only if its calendar has closed by then. */}
          <DayInput aria-label="Date" value={day} onChange={(next) => queueMicrotask(() => choose(next))} />
          <Button variant="default" onClick={() => choose(today)}>
            Today
          </Button>
        </>
      }
    >
      <Filtered>
        <div className={classes.layout} onInput={holdDay}>
          <Panel
            title={formatMonth(day)}
            style={{ gridArea: 'month' }}
            actions={
              <>
                <ShareButton subject={{ kind: 'month', month: day.slice(0, 7), filter }} />
                <IconButton
                  label="Previous month"
                  Icon={IconChevronLeft}
                  size={30}
                  onClick={() => step(-1)}
                />
                <IconButton label="Next month" Icon={IconChevronRight} size={30} onClick={() => step(1)} />
              </>
            }
          >
            <Loaded query={query} failure="Failed to fetch trades" height={420}>
              {(month) => (
                <>
                  <MonthGrid
                    month={month}
                    chosen={day}
                    within={within}
                    onChoose={choose}
                    onOpen={(one) => navigate(`/today/${one}`)}
                    onChooseWeek={chooseWeek}
                  />
                  <Legend month={month} onChoose={choose} />
                </>
              )}
            </Loaded>
          </Panel>
          <Stack gap="xs" style={{ gridArea: 'day' }}>
            <Button
              component={Link}
              to={`/today/${day}`}
              variant="light"
              leftSection={<IconSunrise size={16} />}
            >
              Open This Day
            </Button>
            <DailySummary
              day={day}
              action={<ShareButton subject={{ kind: 'day', day, filter }} size={24} />}
            />
          </Stack>
          <div style={{ gridArea: 'notes' }}>
            <DayNotes day={day} />
          </div>
          <WeekPanel sunday={weekOf(day)}>
            <MentorComments subject={{ kind: 'week', id: weekOf(day) }} />
            <MonthNotes month={day.slice(0, 7)} />
          </WeekPanel>
        </div>
      </Filtered>
    </Page>
  )
}
