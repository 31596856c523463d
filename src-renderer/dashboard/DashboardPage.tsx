import { Button, Grid, SimpleGrid } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import { useAccounts, useAnswer } from '../shell/queries.ts'
import { useScopeFilter } from '../shell/scope.ts'
import { Page } from '../ui/Page.tsx'
import { Loaded } from '../ui/States.tsx'
import { EquityPanel } from './EquityPanel.tsx'
import { FirstRun } from './FirstRun.tsx'
import { RecentTrades } from './RecentTrades.tsx'
import { ExpectancyCard, TotalPnlCard, TotalTradesCard, WinRateCard } from './StatCards.tsx'

function Dashboard() {
  const summary = useAnswer('statistics.summary', { filter: useScopeFilter() })
  return (
    <Page
      title="Dashboard"
      lead="Welcome back. Here is how your trading stands."
      actions={
        <Button component={Link} to="/journal" leftSection={<IconPlus size={16} />}>
          New Trade
        </Button>
      }
    >
      <Loaded query={summary} failure="Failed to fetch trades" height={112}>
        {(figures) => (
          <SimpleGrid cols={{ base: 2, sm: 4 }}>
            <TotalTradesCard summary={figures} />
            <WinRateCard summary={figures} />
            <ExpectancyCard summary={figures} label="Expectancy (R)" />
            <TotalPnlCard summary={figures} />
          </SimpleGrid>
        )}
      </Loaded>
      <Grid>
        <Grid.Col span={{ base: 12, lg: 8 }}>
          <EquityPanel />
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 4 }}>
          <RecentTrades />
        </Grid.Col>
      </Grid>
    </Page>
  )
}

export function DashboardPage() {
  return useAccounts().length === 0 ? <FirstRun /> : <Dashboard />
}
