import { SimpleGrid, Stack } from '@mantine/core'
import { addDays, type Day } from '../../src-shared/time/days.ts'
import { counted, formatCount } from '../../src-shared/words.ts'
import { MentorComments } from '../mentoring/MentorComments.tsx'
import { NotesPanel } from '../notes/NotesPanel.tsx'
import { NoteText } from '../notes/NoteText.tsx'
import { useNotes } from '../notes/useNotes.ts'
import { useAnswer } from '../shell/queries.ts'
import { useScope } from '../shell/scope.ts'
import { Figure } from '../ui/Figure.tsx'
import { Nets, Percent, RMultiple } from '../ui/Figures.tsx'
import { formatDay } from '../ui/format.ts'
import { Loaded } from '../ui/States.tsx'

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
            {({ trades, wins, losses, winRate, totals, expectancy, tradesWithR }) => (
              <SimpleGrid
                cols={3}
                spacing="xs"
                style={{ alignContent: 'start', gridTemplateColumns: 'repeat(3, auto)' }}
              >
                <Figure label="Net P&L">
                  <Nets nets={totals} />
                </Figure>
                <Figure label="Win Rate">
                  <Percent value={winRate} />
                </Figure>
                <Figure
                  label="Expectancy"
                  explanation={`Mean R over the ${counted(tradesWithR, 'trade')} whose risk is known.`}
                >
                  <RMultiple r={expectancy} />
                </Figure>
                <Figure label="Trades">{formatCount(trades)}</Figure>
                <Figure label="Wins">{formatCount(wins)}</Figure>
                <Figure label="Losses">{formatCount(losses)}</Figure>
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
