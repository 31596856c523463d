import { Group, Paper, Skeleton } from '@mantine/core'
import { useState } from 'react'
import { dayOf } from '#shared/platform/time/days.ts'
import { daysIn } from '#shared/platform/time/periods.ts'
import { choosesAccounts, during, inUnit, without } from '#shared/journal/query/filter.ts'
import { PlanGate } from '../../online/billing/PlanGate.tsx'
import { useAccounts, useAnswer, useZone } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { useFilterWords } from '../../journal/filter/describeFilter.ts'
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
import { useFindings } from './useFindings.ts'
import { useLightPrint } from './useLightPrint.ts'
import { PrintButtons } from './PrintButtons.tsx'

const KINDS: Partial<Record<string, Dates['kind']>> = {
  thisWeek: 'Weekly',
  lastWeek: 'Weekly',
  thisMonth: 'Monthly',
  lastMonth: 'Monthly',
}

/** The period in the top bar or, where that is all time, the month of the latest trade. Undefined until known. */
function useFirstDates(): Dates | undefined {
  const period = useScope((scope) => scope.period)
  const sort = { by: 'date', descending: period === 'all' } as const
  const outermost = useAnswer('trades.page', { filter: without(useFilter(), 'date'), sort, pageSize: 1 })
  const [today, zone] = [useToday(), useZone()]
  // If it failed, so will the report, and that says why.
  if (outermost.isPending) return undefined
  const trade = outermost.data?.trades[0]
  const traded = trade ? dayOf(zone, trade.closedAt ?? trade.openedAt) : today
  const { from = traded, to = today } = daysIn(period, today)
  if (period === 'all') return datesAround('Monthly', traded)
  return { kind: (typeof period === 'string' && KINDS[period]) || 'Custom', from, to }
}

function Report({ firstDates }: { firstDates: Dates }) {
  // Dates chosen here hold through a change of filter, but not of the period.
  const period = JSON.stringify(useScope((scope) => scope.period))
  const [chosen, choose] = useVisitState<{ period: string; dates: Dates } | undefined>('dates', undefined)
  const dates = chosen?.period === period ? chosen.dates : firstDates
  const { kind, from, to } = dates
  const journal = useScope((scope) => scope.journal)
  const [today, zone] = [useToday(), useZone()]
  const filter = [...without(useFilter(), 'date'), ...during({ from, to })]
  // On paper there is no filter bar.
  const narrowed = useFilterWords(without(useBarFilter(), 'date'))
  const query = useAnalysis(filter)
  const found = useFindings(query.data)
  const isCurrent = [query, found].every(
    ({ isSuccess, isPlaceholderData }) => isSuccess && !isPlaceholderData,
  )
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
        ...(narrowed ?? []).map(({ label, text }) => `${label}: ${text}`),
        `days in ${zone.replaceAll('_', ' ')}`,
        `made on ${formatDay(today)} with Pipbook`,
      ])}
      width={900}
      actions={<UnitSwitch among={query.data} />}
    >
      <Paper withBorder p="sm" className="screen-only">
        <Group gap="sm">
          <ReportDates dates={dates} today={today} onChange={(next) => choose({ period, dates: next })} />
          <PrintButtons
            fileName={`pipbook-report-${from}-to-${to}.pdf`}
            disabled={!narrowed || !isCurrent || !query.data || !hasResults(query.data)}
          />
        </Group>
      </Paper>
      <Filtered>
        {to < from ? (
          <Problem>The last day is before the first.</Problem>
        ) : (
          <Loaded query={query} failure="Failed to analyse trades" height={520}>
            {(analysis) => (
              <TradesBehind filter={inUnit(filter, analysis.unit)}>
                {hasResults(analysis) ? (
                  // The browser's own Print cannot be disabled, so the sheet waits for its findings.
                  <Loaded query={found} failure="Failed to look for findings" height={520}>
                    {() => <ReportSheet analysis={analysis} dates={dates} />}
                  </Loaded>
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

function LatestReport() {
  const firstDates = useFirstDates()
  // The last dates stay while new ones are asked for, so that the filter bar keeps the focus.
  const [known, setKnown] = useState(firstDates)
  if (firstDates && JSON.stringify(firstDates) !== JSON.stringify(known)) setKnown(firstDates)
  return known ? <Report firstDates={known} /> : <Skeleton height={520} radius="md" aria-busy />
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
