import { Stack } from '@mantine/core'
import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import type { TradingRule } from '#shared/analysis/analytics/tradingRules.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { isOfTheMind } from './advice.ts'
import { Breakdown } from './Breakdown.tsx'
import { Findings } from './Findings.tsx'
import { Habits } from './Habits.tsx'
import { Scores } from './Scores.tsx'

interface PsychologyTabProps {
  analysis: ScopedAnalysis
  /** How many of the latest trades the scores are of. */
  recent: number
  onRecent(count: number): void
  onTry(rule: TradingRule): void
}

export function PsychologyTab({ analysis, recent, onRecent, onTry }: PsychologyTabProps) {
  return (
    <Stack>
      <Scores scores={analysis.scores} recent={recent} onRecent={onRecent} />
      <Panel title="Findings">
        <Findings
          analysis={analysis}
          choose={(findings) => findings.filter(isOfTheMind)}
          about={['mind']}
          onTry={onTry}
        />
      </Panel>
      <Habits analysis={analysis} />
      <Breakdown
        title="Results by State of Mind"
        analysis={analysis}
        dimensions={['emotion', 'mood', 'mistake', 'rules', 'brokenRule']}
      />
    </Stack>
  )
}
