import { Grid } from '@mantine/core'
import { IconCalendar, IconTarget } from '@tabler/icons-react'
import { lazy, Suspense } from 'react'
import { Link } from 'react-router-dom'
import type { Summary } from '#shared/analysis/statistics/calls.ts'
import type { Points } from '#shared/discipline/rewards/calls.ts'
import { CentLotsQuestions } from '../../journal/accounts/CentLotsQuestions.tsx'
import { KindQuestions } from '../../journal/accounts/KindQuestions.tsx'
import { UnmatchedNotice } from '../../journal/twins/UnmatchedNotice.tsx'
import { LimitsOffer, useAccountsInView } from '../../discipline/limits/LimitsPanel.tsx'
import { useDisplayName } from '../../online/profile/useDisplayName.ts'
import { PointsCard } from '../../discipline/rewards/PointsCard.tsx'
import { useAccounts, useAnswer } from '../../platform/api/queries.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { StatRow } from '../../platform/ui/StatCard.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { ChallengeCard } from './ChallengeCard.tsx'
import { EquityPanel } from './EquityPanel.tsx'
import { FirstRun } from './FirstRun.tsx'
import { InsightsCard } from './InsightsCard.tsx'
import { MonthCard } from './MonthCard.tsx'
import { RecentTrades } from './RecentTrades.tsx'
import {
  ExpectancyCard,
  TotalPnlCard,
  TotalTradesCard,
  WinRateCard,
} from '../../analysis/statistics/StatCards.tsx'
import { useMeasure, useSummary } from '../../analysis/statistics/measure.ts'
import { useScopeFilter } from '../../journal/filter/useFilter.ts'
import { AddButton, LinkButton } from '../../platform/ui/Buttons.tsx'

const RoomTable = lazy(() => import('../../discipline/programmes/RoomTable.tsx'))

function Panels({ points, summary }: { points: Points | undefined; summary: Summary | undefined }) {
  const chosen = useMeasure((measure) => measure.currency)
  const currencies = summary?.totals.map((total) => total.currency) ?? []
  // The curve, the calendar and the insights all show this one.
  const currency = currencies.find((one) => one === chosen) ?? summary?.latestCurrency
  const accounts = useAccountsInView()
  return (
    <>
      <KindQuestions />
      <UnmatchedNotice />
      <CentLotsQuestions accounts={accounts} />
      <Suspense>
        <RoomTable accounts={accounts} />
      </Suspense>
      <Grid>
        <Grid.Col span={{ base: 12, lg: 7, xl: 8 }}>
          <EquityPanel currency={currency} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 6, lg: 5, xl: 4 }}>
          <MonthCard currency={currency} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 6, lg: 4 }}>
          <ChallengeCard />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 6, lg: 4 }}>
          <RecentTrades />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 6, lg: 4 }}>
          {points ? <PointsCard points={points} h="100%" /> : <InsightsCard currency={currency} />}
        </Grid.Col>
        {points && (
          <Grid.Col span={12}>
            <InsightsCard currency={currency} />
          </Grid.Col>
        )}
      </Grid>
      <LimitsOffer accounts={accounts} />
    </>
  )
}

function Dashboard({ points }: { points: Points | undefined }) {
  const summary = useSummary(useScopeFilter())
  const name = useDisplayName()
  return (
    <Page
      title={
        name ? (
          <>
            Welcome back, <bdi>{name}</bdi>
          </>
        ) : (
          'Welcome back'
        )
      }
      windowTitle="Dashboard"
      lead="Here is how your trading stands."
      actions={
        <>
          <LinkButton to="/calendar" leftSection={<IconCalendar size={16} />}>
            Calendar
          </LinkButton>
          <LinkButton to="/challenge" leftSection={<IconTarget size={16} />}>
            Challenge
          </LinkButton>
          <AddButton component={Link} to="/journal">
            New Trade
          </AddButton>
        </>
      }
    >
      <Loaded query={summary} failure="Failed to fetch trades" height={112}>
        {(figures) => (
          <StatRow>
            <TotalTradesCard summary={figures} />
            <WinRateCard summary={figures} praises />
            <ExpectancyCard summary={figures} label="Expectancy (R)" />
            <TotalPnlCard summary={figures} />
          </StatRow>
        )}
      </Loaded>
      {/* Loaded last: the core answers one call at a time, and the analysis is slow. */}
      {!summary.isPending && <Panels points={points} summary={summary.data} />}
    </Page>
  )
}

export function DashboardPage() {
  const query = useAnswer('rewards.points', {})
  const points = query.data?.total ? query.data : undefined
  if (useAccounts().length > 0 || points) return <Dashboard points={points} />
  return query.isPending ? null : <FirstRun />
}
