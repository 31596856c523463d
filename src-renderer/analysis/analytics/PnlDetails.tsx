import { Grid } from '@mantine/core'
import { memo } from 'react'
import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import type { TradingRule } from '#shared/analysis/analytics/tradingRules.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { isOfTheMind } from './advice.ts'
import { Breakdown } from './Breakdown.tsx'
import { Curves } from './Curves.tsx'
import { Findings } from './Findings.tsx'
import { Luck } from './Luck.tsx'
import { RDistribution } from './RDistribution.tsx'
import { StretchTable } from './StretchTable.tsx'

interface PnlDetailsProps {
  analysis: ScopedAnalysis
  onTry(rule: TradingRule): void
}

/** All of the PnL tab beneath its main figures. */
export const PnlDetails = memo(function PnlDetails({ analysis, onTry }: PnlDetailsProps) {
  return (
    <>
      <Curves analysis={analysis} />
      <Panel title="Findings">
        <Findings
          analysis={analysis}
          choose={(findings) => findings.filter((finding) => !isOfTheMind(finding))}
          about={['results']}
          onTry={onTry}
        />
      </Panel>
      <Grid>
        <Grid.Col span={{ base: 12, lg: 6 }}>
          <Panel title="Monthly Breakdown" h="100%">
            <StretchTable
              of="Month"
              stretches={analysis.months.toReversed()}
              unit={analysis.unit}

              most={6}
            />
          </Panel>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 6 }}>
          <RDistribution analysis={analysis} />
        </Grid.Col>
      </Grid>
      <Breakdown
        title="Breakdown"
        analysis={analysis}
        dimensions={['symbol', 'side', 'setup', 'tag', 'weekday', 'hour', 'session']}
      />
      <Luck analysis={analysis} />
    </>
  )
})
