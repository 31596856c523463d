import { Group, Paper } from '@mantine/core'
import { dayOf } from '#shared/platform/time/days.ts'
import { daysIn } from '#shared/platform/time/periods.ts'
import {
  choosesAccounts,
  askedOf,
  during,
  inUnit,
  without,
  type TradeFilter,
} from '#shared/journal/query/filter.ts'
import { PlanGate } from '../../online/billing/PlanGate.tsx'
import { useAccounts, useAnswer, useZone } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { Filtered } from '../../journal/filter/FilterBar.tsx'
import { useBarFilter, useFilter } from '../../journal/filter/useFilter.ts'
import { formatDay, formatMonth } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { Loaded, Problem } from '../../platform/ui/States.tsx'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { useAnalysis } from '../statistics/measure.ts'
import { hasResults, NothingToAnalyse } from './NothingToAnalyse.tsx'
import { datesAround, ReportDates, type Dates } from './ReportDates.tsx'
import { ReportSheet } from './ReportSheet.tsx'
import { TradesBehind } from './TradesBehind.tsx'
import { UnitSwitch } from '../statistics/UnitSwitch.tsx'
import { useLightPrint } from './useLightPrint.ts'
import { PrintButtons } from './PrintButtons.tsx'

/** On paper, where the filter bar is not. */
function describeFilter(filter: TradeFilter): string[] {
  const [symbol, side, setup, tag] = ['symbol', 'side', 'setup', 'tags'].map((field) =>
    askedOf(filter, field),
  )
  return [
    symbol?.trim() && `${symbol.trim().toUpperCase()} only`,
    side && `${side.toLowerCase()} trades only`,
    setup && `setup ${setup}`,
    tag && `tag ${tag}`,
  ].flatMap((words) => words || [])
}

function Report({ firstDates }: { firstDates: Dates }) {
  const [dates, setDates] = useVisitState(JSON.stringify(firstDates), firstDates)
  const { kind, from, to } = dates
  const journal = useScope((scope) => scope.journal)
  const [today, zone] = [useToday(), useZone()]
  const filter = [...without(useFilter(), 'date'), ...during({ from, to })]
  const narrowed = describeFilter(filter)
  const query = useAnalysis(filter)
  const accounts = useAccounts()
  const inView = useShownAccounts().name
  // Accounts that the filter bar chooses are named with its conditions.
  const whose = choosesAccounts(useBarFilter()) ? undefined : inView
  const span = kind === 'Monthly' ? formatMonth(from) : `${formatDay(from)} to ${formatDay(to)}`
  useLightPrint()
  return (
    <Page
      title={`Trading Report: ${span}`}
      lead={dotted([
        journal === 'sample' ? 'Sample journal' : whose,
        ...narrowed,
        `days in ${zone.replaceAll('_', ' ')}`,
        `made on ${formatDay(today)} with Pipbook`,
      ])}
      width={900}
    >
      <Paper withBorder p="sm" className="screen-only">
        <Group gap="sm">
          <ReportDates dates={dates} today={today} onChange={setDates} />
          <PrintButtons
            fileName={`pipbook-report-${from}-to-${to}.pdf`}
            disabled={!query.data || query.isPlaceholderData || !hasResults(query.data)}
          />
        </Group>
      </Paper>
      <Filtered switches={<UnitSwitch analysis={query.data} />}>
        {to < from ? (
          <Problem>The last day is before the first.</Problem>
        ) : (
          <Loaded query={query} failure="Failed to analyse trades" height={520}>
            {(analysis) => (
              <TradesBehind filter={inUnit(filter, analysis.unit)}>
                {hasResults(analysis) ? (
                  <ReportSheet analysis={analysis} dates={dates} />
                ) : (
                  <NothingToAnalyse analysis={analysis} isFiltered={accounts.length > 0} />
                )}
              </TradesBehind>
            )}
          </Loaded>
        )}
      </Filtered>
    </Page>
  )
}

/** It opens on the period in the top bar or, where that is all time, on the month of the latest trade. */
function LatestReport() {
  const period = useScope((scope) => scope.period)
  const sort = { by: 'date', descending: period === 'all' } as const
  const outermost = useAnswer('trades.page', {
    filter: without(useFilter(), 'date'),
    sort,
    pageSize: 1,
  })
  const [today, zone] = [useToday(), useZone()]
  return (
    <Loaded query={outermost} failure="Failed to fetch trades" height={520}>
      {({ trades: [trade] }) => {
        const traded = trade ? dayOf(zone, trade.closedAt ?? trade.openedAt) : today
        const { from = traded, to = today } = daysIn(period, today)
        const dates: Dates = period === 'all' ? datesAround('Monthly', traded) : { kind: 'Custom', from, to }
        return <Report key={JSON.stringify(dates)} firstDates={dates} />
      }}
    </Loaded>
  )
}

export function ReportPage() {
  return (
    <PlanGate
      feature="advanced_reporting"
      what="Printable reports are"
      text="Their figures are free on the Analytics page, and so is exporting your trades."
      page="Reports"
    >
      <LatestReport />
    </PlanGate>
  )
}
