import { Skeleton, Stack, Tabs } from '@mantine/core'
import { IconPrinter } from '@tabler/icons-react'
import { lazy, Suspense, useCallback, useDeferredValue, useRef } from 'react'
import { useSearchParams } from 'react-router-dom'
import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import type { TradingRule } from '#shared/analysis/analytics/tradingRules.ts'
import { inUnit } from '#shared/journal/query/filter.ts'
import { ExitsTab } from '../../analysis/exits/ExitsTab.tsx'
import { Filtered } from '../../journal/filter/FilterBar.tsx'
import { useFilter } from '../../journal/filter/useFilter.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { Coverage } from '../../analysis/analytics/Coverage.tsx'
import { Headline } from '../../analysis/analytics/Headline.tsx'
import { useAnalysis } from '../../analysis/statistics/measure.ts'
import { hasResults, NothingToAnalyse } from '../../analysis/analytics/NothingToAnalyse.tsx'
import { PnlDetails } from '../../analysis/analytics/PnlDetails.tsx'
import { PsychologyTab } from '../../analysis/analytics/PsychologyTab.tsx'
import { RECENT_CHOICES } from '../../analysis/analytics/Scores.tsx'
import { TradesBehind } from '../../analysis/analytics/TradesBehind.tsx'
import { UnitSwitch } from '../../analysis/statistics/UnitSwitch.tsx'
import { WhatIf } from '../../analysis/analytics/WhatIf.tsx'
import { LinkButton } from '../../platform/ui/Buttons.tsx'

const ExitRulesTab = lazy(() => import('../../analysis/exitRules/ExitRulesTab.tsx'))
const ExploreTab = lazy(() => import('../../analysis/explore/ExploreTab.tsx'))

const TABS = {
  pnl: 'PnL Analysis',
  psychology: 'Psychology Analysis',
  exits: 'Exit Analysis',
  rules: 'Exit Rules',
  explore: 'Explore',
}

function useTab() {
  const [address, setAddress] = useSearchParams()
  function choose(tab: string | null) {
    setAddress(
      { ...Object.fromEntries(address), tab: tab ?? 'pnl' },
      { replace: true, preventScrollReset: true, flushSync: true },
    )
  }
  return [Object.keys(TABS).find((tab) => tab === address.get('tab')) ?? 'pnl', choose] as const
}

interface TabProps {
  analysis: ScopedAnalysis
  onTry(rule: TradingRule): void
}

/** The main figures are painted first. The charts and tables take several times as long, and follow. */
function PnlTab({ analysis, ...others }: TabProps) {
  return (
    <Stack>
      <Headline analysis={analysis} />
      <PnlDetails analysis={useDeferredValue(analysis)} {...others} />
    </Stack>
  )
}

export function AnalyticsPage() {
  const [tab, setTab] = useTab()
  const [recent, setRecent] = useVisitState<number>('recent', RECENT_CHOICES[0])
  const [rule, setRule] = useVisitState<TradingRule>('rule', { kind: 'stopAfterLosses', count: 2 })
  const chosen = useFilter()
  const query = useAnalysis(chosen, recent)
  const whatIf = useRef<HTMLDivElement>(null)

  const tryRule = useCallback(
    (tried: TradingRule) => {
      setRule(tried)
      whatIf.current?.scrollIntoView()
    },
    [setRule],
  )
  return (
    <Page
      title="Analytics"
      lead="Click a bar or a row to see the trades behind it."
      actions={
        <>
          <UnitSwitch among={query.data} />
          <LinkButton to="/reports" leftSection={<IconPrinter size={16} />}>
            Reports
          </LinkButton>
        </>
      }
    >
      <Filtered>
        <Loaded query={query} failure="Failed to analyse trades" height={520}>
          {(analysis) => {
            const filter = inUnit(chosen, analysis.unit)
            return (
              <TradesBehind filter={filter}>
                {tab !== 'explore' && <Coverage analysis={analysis} />}
                {/* Explore stays, since B may have trades where the page's filter has none. */}
                {hasResults(analysis) || tab === 'explore' ? (
                  <>
                    <Tabs
                      value={tab}
                      onChange={setTab}
                      keepMounted={false}
                      aria-busy={query.isPlaceholderData}
                    >
                      <Tabs.List mb="md">
                        {Object.entries(TABS).map(([value, name]) => (
                          <Tabs.Tab key={value} value={value}>
                            {name}
                          </Tabs.Tab>
                        ))}
                      </Tabs.List>
                      <Tabs.Panel value="pnl">
                        <PnlTab analysis={analysis} onTry={tryRule} />
                      </Tabs.Panel>
                      <Tabs.Panel value="psychology">
                        <PsychologyTab
                          analysis={analysis}
                          recent={recent}
                          onRecent={setRecent}
                          onTry={tryRule}
                        />
                      </Tabs.Panel>
                      <Tabs.Panel value="exits">
                        <ExitsTab filter={filter} />
                      </Tabs.Panel>
                      <Tabs.Panel value="rules">
                        <Suspense fallback={<Skeleton height={420} radius="md" />}>
                          <ExitRulesTab filter={filter} unit={analysis.unit} />
                        </Suspense>
                      </Tabs.Panel>
                      <Tabs.Panel value="explore">
                        <Suspense fallback={<Skeleton height={420} radius="md" />}>
                          <ExploreTab unit={analysis.unit} />
                        </Suspense>
                      </Tabs.Panel>
                    </Tabs>
                    {tab !== 'explore' && tab !== 'rules' && (
                      <div ref={whatIf}>
                        <WhatIf analysis={analysis} filter={filter} rule={rule} onRule={setRule} />
                      </div>
                    )}
                  </>
                ) : (
                  <NothingToAnalyse analysis={analysis} isFiltered={chosen.length > 0} />
                )}
              </TradesBehind>
            )
          }}
        </Loaded>
      </Filtered>
    </Page>
  )
}
