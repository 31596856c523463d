import { Stack } from '@mantine/core'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { addDays, type Day } from '#shared/platform/time/days.ts'
import { useAccountFilter } from '../../journal/accounts/useShownAccounts.ts'
import { NoteView } from '../../journal/richText/NoteView.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { formatDay, formatWeekday } from '../../platform/ui/format.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'

export function LastLessons({ day }: { day: Day }) {
  const query = useAnswer('today.lessons', { day, filter: useAccountFilter() })
  const from = query.data?.day
  return (
    <Panel
      title={from === addDays(useToday(), -1) ? "Yesterday's Lessons" : 'Last Lessons'}
      actions={
        from && (
          <TextLink to={`/today/${from}`} size="sm">
            {formatWeekday(from)}, {formatDay(from)}
          </TextLink>
        )
      }
    >
      <Loaded query={query} failure="Failed to fetch notes" height={50}>
        {(lessons) =>
          lessons && (lessons.review.trim() !== '' || lessons.trades.length > 0) ? (
            <Stack gap="xs">
              {lessons.review.trim() !== '' && <NoteView text={lessons.review} />}
              {lessons.trades.map(({ id, instrument, lesson }) => (
                <div key={id}>
                  <TextLink to={tradePath(id)} size="sm" fw={600}>
                    {instrument}
                  </TextLink>
                  <NoteView text={lesson} />
                </div>
              ))}
            </Stack>
          ) : (
            <Hint>None were written. A day's review and its trades' lessons show here the next morning.</Hint>
          )
        }
      </Loaded>
    </Panel>
  )
}
