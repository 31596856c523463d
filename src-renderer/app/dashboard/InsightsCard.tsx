import { Group, Stack, Text } from '@mantine/core'
import { counted } from '#shared/platform/text/words.ts'
import { filteredPath } from '#shared/journal/query/address.ts'
import { during, inUnit } from '#shared/journal/query/filter.ts'
import { Findings } from '../../analysis/analytics/Findings.tsx'
import { describeLeftOut } from '../../analysis/statistics/explanations.ts'
import { useUnitChoice } from '../../analysis/statistics/measure.ts'
import { TradesBehind } from '../../analysis/analytics/TradesBehind.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { useScopeFilter } from '../../journal/filter/useFilter.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'

const MOST_FINDINGS = 3

export function InsightsCard({ currency }: { currency: string | undefined }) {
  const filter = useScopeFilter()
  const period = during(useScope((scope) => scope.period))
  const query = useAnswer('analytics.analyse', { filter, ...useUnitChoice(), currency })
  const unreviewed = useAnswer('review.count', { filter })
  const day = useToday()
  const notes = useAnswer('notes.get', { kind: 'day', id: day })
  // A failed read keeps its last answer, which may no longer be true.
  const waiting = unreviewed.isSuccess ? unreviewed.data : 0
  const today = notes.isSuccess ? notes.data : undefined
  const link = (to: string, text: string) => (
    <TextLink to={to} size="sm">
      {text}
    </TextLink>
  )
  return (
    <Panel title="Trading Insights" h="100%" actions={link('/analytics', 'Analytics')}>
      <Stack gap="xs">
        <Loaded query={query} failure="Failed to analyse trades" height={48}>
          {(analysis) => (
            <TradesBehind filter={inUnit(filter, analysis.unit)}>
              {describeLeftOut(analysis) && <SmallPrint>From your trades in {analysis.unit}.</SmallPrint>}
              <Findings
                analysis={analysis}
                choose={(findings) => findings.slice(0, MOST_FINDINGS)}
                about={['results', 'mind']}
              />
            </TradesBehind>
          )}
        </Loaded>
        {waiting > 0 && (
          <Text size="sm">
            {counted(waiting, 'imported trade has', 'imported trades have')} no notes.{' '}
            {link(filteredPath('/review', period), 'Review them')}
          </Text>
        )}
        {today && !today.plan && (
          <Text size="sm">Today has no plan yet. {link(`/calendar?day=${day}`, 'Write one')}</Text>
        )}
        {today?.plan && !today.review && (
          <Text size="sm">
            Today is planned. When you are done, {link(`/calendar?day=${day}`, 'review it')}.
          </Text>
        )}
        <Hint>
          A common rule is to risk 1-2% of the account on each trade, so that a losing streak cannot end it.
        </Hint>
        <Group gap="md" style={{ rowGap: 4 }}>
          {link('/journal?mode=mentor', 'Chat with AI Tutor')}
          {link('/points', 'View Points & Badges')}
        </Group>
      </Stack>
    </Panel>
  )
}
