import { Group, Progress, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Day } from '#shared/platform/time/days.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { during } from '#shared/journal/query/filter.ts'
import { NotesPanel } from '../../journal/notes/NotesPanel.tsx'
import { NoteText } from '../../journal/notes/NoteText.tsx'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { useFilter } from '../../journal/filter/useFilter.ts'
import { DAY_PLAN, DAY_REVIEW } from '../../journal/notes/dayNotes.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { formatDay, formatWeekday } from '../../platform/ui/format.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useSummary } from '../statistics/measure.ts'
import { NetFigure } from '../statistics/SummaryFigures.tsx'
import { DayTrades } from './DayTrades.tsx'
import { ReplayButton } from '../replay/ReplayButton.tsx'

export function DailySummary({ day, action }: { day: Day; action?: ReactNode }) {
  const summary = useSummary([...useFilter(), ...during({ from: day, to: day })])
  return (
    <Panel
      title="Daily Summary"
      actions={
        <>
          <Hint fz="xs">
            {formatWeekday(day)}, {formatDay(day)}
          </Hint>
          {action}
        </>
      }
    >
      <Loaded query={summary} failure="Failed to fetch trades" height={60}>
        {({ trades, wins, losses, winRate, ...others }) => (
          <Stack gap="xs" mb="xs">
            <Group justify="space-between" align="flex-start">
              <Figure
                label="Total Trades"
                explanation="Those that closed on this day, and open ones that opened on it."
              >
                {formatCount(trades)}
              </Figure>
              <Figure label="Wins">{formatCount(wins)}</Figure>
              <Figure label="Losses">{formatCount(losses)}</Figure>
              <NetFigure label="P&L" summary={{ trades, wins, losses, winRate, ...others }} />
            </Group>
            {trades > 0 && (
              <Group gap="sm" fz="xs" wrap="nowrap">
                <Text inherit c="dimmed">
                  Win Rate
                </Text>
                <Progress flex={1} aria-label="Win Rate" value={winRate ?? 0} />
                <b className="figure">{winRate === null ? 'None closed' : `${winRate.toFixed(1)}%`}</b>
              </Group>
            )}
          </Stack>
        )}
      </Loaded>
      {!summary.error && <DayTrades day={day} />}
      {summary.data && summary.data.trades + summary.data.totals.length > 0 && (
        <ReplayButton of={{ day }} mt="xs" />
      )}
    </Panel>
  )
}

export function DayNotes({ day }: { day: Day }) {
  const notes = useNotes({ kind: 'day', id: day })
  return (
    <NotesPanel title="Plan and Review" notes={notes}>
      <NoteText notes={notes} {...DAY_PLAN} />
      <NoteText notes={notes} {...DAY_REVIEW} />
    </NotesPanel>
  )
}
