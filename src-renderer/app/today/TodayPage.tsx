import { Grid, SegmentedControl, Stack } from '@mantine/core'
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react'
import { useState, type FocusEvent } from 'react'
import { useNavigate, useParams } from 'react-router-dom'
import { isDay } from '#shared/platform/records/values.ts'
import { addDays, dateOf, type Day } from '#shared/platform/time/days.ts'
import { ReplayButton } from '../../analysis/replay/ReplayButton.tsx'
import { ShareButton } from '../../analysis/share/ShareButton.tsx'
import { useAccountsInView } from '../../discipline/limits/LimitsPanel.tsx'
import RoomTable from '../../discipline/programmes/RoomTable.tsx'
import { useAccountFilter } from '../../journal/accounts/useShownAccounts.ts'
import { DAY_PLAN, DAY_REVIEW } from '../../journal/notes/dayNotes.ts'
import { NotesPanel } from '../../journal/notes/NotesPanel.tsx'
import { NoteText } from '../../journal/notes/NoteText.tsx'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { DayNews } from '../../sources/news/DayNews.tsx'
import { ChallengeCard } from '../dashboard/ChallengeCard.tsx'
import { ClosedIdeas } from './ClosedIdeas.tsx'
import { DayCurves } from './DayCurves.tsx'
import { LastLessons } from './LastLessons.tsx'
import { OpenPositions, useOpenPositions } from './OpenPositions.tsx'
import { Scorecard } from './Scorecard.tsx'

const PHASES = ['Before', 'During', 'After']

/** The plan stays in view, and what stands beside it follows the day until the trader chooses. */
function DayPanels({ day, today }: { day: Day; today: Day }) {
  const notes = useNotes({ kind: 'day', id: day })
  const figures = useAnswer('today.figures', { day, filter: useAccountFilter() })
  const [open, accounts] = [useOpenPositions(), useAccountsInView()]
  const [chosen, choose] = useState<string>()
  const isToday = day === today
  const hasTraded = figures.data && figures.data.trades + figures.data.curves.length > 0
  const isOver = day < today || notes.text('review').trim() !== ''
  const phase = chosen ?? (isOver ? 'After' : hasTraded ? 'During' : 'Before')
  const isKnown = !figures.isPending && !notes.query.isPending && !open.isPending
  return (
    <>
      {isToday && <RoomTable accounts={accounts} />}
      <Grid>
        <Grid.Col span={{ base: 12, sm: 6 }}>
          <NotesPanel title="Plan" notes={notes}>
            <NoteText notes={notes} {...DAY_PLAN} label="Before you trade" minRows={14} maxRows={40} />
          </NotesPanel>
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 6 }}>
          {isKnown && (
            <Stack>
              <SegmentedControl aria-label="Part of the day" data={PHASES} value={phase} onChange={choose} />
              {phase === 'After' && (
                // Typing counts as a choice, or emptying the review would take it away.
                <Stack onInput={() => choose('After')}>
                  <NotesPanel title="Review" notes={notes}>
                    <NoteText notes={notes} {...DAY_REVIEW} label="After you trade" minRows={6} />
                  </NotesPanel>
                  <Scorecard plan={notes.text('plan')} figures={figures} />
                </Stack>
              )}
              {isToday && (phase === 'During' || Boolean(open.data?.total)) && <OpenPositions />}
              {phase !== 'Before' && <DayCurves figures={figures} />}
              {phase !== 'Before' && <ClosedIdeas day={day} />}
              {phase !== 'After' && <DayNews day={day} />}
              {phase === 'Before' && <LastLessons day={day} />}
              {phase === 'Before' && isToday && <ChallengeCard />}
            </Stack>
          )}
        </Grid.Col>
      </Grid>
    </>
  )
}

export function TodayPage() {
  const [today, zone, filter, navigate] = [useToday(), useZone(), useAccountFilter(), useNavigate()]
  const named = useParams().day ?? null
  // Typing holds the day until the caret leaves, so that midnight does not switch it in the middle of a note.
  const [held, hold] = useState<Day>()
  const release = ({ currentTarget, relatedTarget }: FocusEvent) =>
    currentTarget.contains(relatedTarget) || hold(undefined)
  const day = isDay(named) ? named : (held ?? today)
  const date = dateOf(day).format('dddd, D MMMM YYYY')
  const figures = useAnswer('today.figures', { day, filter }).data
  const step = (days: number) => void navigate(`/today/${addDays(day, days)}`, { flushSync: true })
  return (
    <Page
      title={day === today ? 'Today' : date}
      lead={`${day === today ? `${date}. ` : ''}Days run by ${zone.replaceAll('_', ' ')} time.`}
      actions={
        <>
          {day !== today && (
            <LinkButton size="compact-sm" fz="xs" h={30} to="/today">
              Back to Today
            </LinkButton>
          )}
          {figures && figures.trades + figures.curves.length > 0 && <ReplayButton of={{ day }} h={30} />}
          <ShareButton subject={{ kind: 'day', day, filter }} />
          <IconButton label="Previous day" Icon={IconChevronLeft} size={30} onClick={() => step(-1)} />
          <IconButton label="Next day" Icon={IconChevronRight} size={30} onClick={() => step(1)} />
        </>
      }
    >
      <Stack onInput={() => isDay(named) || hold(day)} onBlur={release}>
        <DayPanels key={day} day={day} today={today} />
      </Stack>
    </Page>
  )
}
