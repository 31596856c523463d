import { SimpleGrid, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { addDays, type Day } from '#shared/platform/time/days.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { during } from '#shared/journal/query/filter.ts'
import { NotesPanel } from '../../journal/notes/NotesPanel.tsx'
import { NoteText } from '../../journal/notes/NoteText.tsx'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { useFilter } from '../../journal/filter/useFilter.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { useSummary } from '../statistics/measure.ts'
import { ExpectancyFigure, NetFigure, WinRateFigure } from '../statistics/SummaryFigures.tsx'

export const WEEK_REVIEW_ID = 'week-review'

export function WeekPanel({ sunday, children }: { sunday: Day; children: ReactNode }) {
  const period = { from: sunday, to: addDays(sunday, 6) }
  const summary = useSummary([...useFilter(), ...during(period)])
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
      {children}
    </Stack>
  )
}
