import { Stack } from '@mantine/core'
import { memo } from 'react'
import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import classes from './analytics.module.css'
import { BREAKDOWNS, GroupTable } from './Breakdown.tsx'
import { Coverage } from './Coverage.tsx'
import { Curves } from './Curves.tsx'
import { NoteView } from '../../journal/richText/NoteView.tsx'
import { Findings } from './Findings.tsx'
import { Habits } from './Habits.tsx'
import { Headline } from './Headline.tsx'
import { type Dates } from './ReportDates.tsx'
import { StretchTable } from './StretchTable.tsx'

function Review(subject: { kind: 'week' | 'month'; id: string }) {
  const versions = useAnswer('notes.get', subject).data?.review
  return (
    versions && (
      <Panel title="Your Review" data-long>
        <NoteView text={versions.map(({ value }) => value).join('\n\n')} />
      </Panel>
    )
  )
}

export const ReportSheet = memo(function ReportSheet({
  analysis,
  dates: { kind, from },
}: {
  analysis: ScopedAnalysis
  dates: Dates
}) {
  const { days, months, unit, groups } = analysis
  const byDay = days !== null && months.length <= 2
  return (
    <Stack className={classes.report}>
      <Coverage analysis={analysis} />
      <Headline analysis={analysis} />
      <Curves analysis={analysis} height={220} />
      <Panel title="Findings">
        <Findings analysis={analysis} about={['results', 'mind']} />
      </Panel>
      {kind === 'Weekly' && <Review kind="week" id={from} />}
      {kind === 'Monthly' && <Review kind="month" id={from.slice(0, 7)} />}
      <Panel title={byDay ? 'Day by Day' : 'Month by Month'} data-long>
        <StretchTable
          of={byDay ? 'Day' : 'Month'}
          stretches={byDay ? days : months}
          unit={unit}

          most={Infinity}
        />
      </Panel>
      {(['symbol', 'side', 'session', 'setup', 'emotion', 'mistake'] as const)
        .filter((by) => groups[by].length > 0)
        .map((by) => (
          <Panel key={by} title={`By ${BREAKDOWNS[by].name}`}>
            <GroupTable analysis={analysis} by={by} most={Infinity} />
          </Panel>
        ))}
      <Habits analysis={analysis} />
      <SmallPrint>
        The small figures in the tables are 95% confidence intervals. Results are after commission, swap and
        fees.
      </SmallPrint>
    </Stack>
  )
})
