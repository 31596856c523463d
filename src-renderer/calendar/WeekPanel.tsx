import { SimpleGrid, Stack } from '@mantine/core'
import { addDays, type Day } from '../../src-shared/time/days.ts'
import { formatCount } from '../../src-shared/words.ts'
import { MentorComments } from '../mentoring/MentorComments.tsx'
import { NotesPanel } from '../notes/NotesPanel.tsx'
import { NoteText } from '../notes/NoteText.tsx'
import { useNotes } from '../notes/useNotes.ts'
import { useAnswer } from '../shell/queries.ts'
import { useScope } from '../shell/scope.ts'
import { Figure } from '../ui/Figure.tsx'
import { formatDay } from '../ui/format.ts'
import { Loaded } from '../ui/States.tsx'
import { ExpectancyFigure, NetFigure, WinRateFigure } from '../ui/SummaryFigures.tsx'

export const WEEK_REVIEW_ID = 'week-review'

export function WeekPanel({ sunday }: { sunday: Day }) {
  const account = useScope((scope) => scope.account)
  const period = { from: sunday, to: addDays(sunday, 6) }
  const summary = useAnswer('statistics.summary', { filter: { account, period } })
  const notes = useNotes({ kind: 'week', id: sunday })
  return (
    <Stack style={{ gridArea: 'week' }}>
      <NotesPanel title={`Week of ${formatDay(period.from)} – ${formatDay(period.to)}`} notes={notes}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Loaded query={summary} failure="Failed to fetch trades" height={110}>
            {(figures) => (
              <SimpleGrid
                cols={3}
                spacing="xs"
                style={{ alignContent: 'start', gridTemplateColumns: 'repeat(3, auto)' }}
              >
                <NetFigure summary={figures} />
                <WinRateFigure summary={figures} />
                <ExpectancyFigure summary={figures} />
                <Figure label="Trades">{formatCount(figures.trades)}</Figure>
                <Figure label="Wins">{formatCount(figures.wins)}</Figure>
                <Figure label="Losses">{formatCount(figures.losses)}</Figure>
              </SimpleGrid>
            )}
          </Loaded>
          <NoteText
            id={WEEK_REVIEW_ID}
            notes={notes}
            field="review"
            label="Weekly review"
            placeholder="What worked, what did not, and what one thing will you change?"
          />
        </SimpleGrid>
      </NotesPanel>
      <MentorComments subject={{ kind: 'week', id: sunday }} />
    </Stack>
  )
}
