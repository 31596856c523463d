import { Paper } from '@mantine/core'
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import { isMoney } from '#shared/journal/columns/unit.ts'
import { counted } from '#shared/platform/text/words.ts'
import { NoResultsIn } from '../statistics/NoResultsIn.tsx'
import { NoTrades } from '../../sources/importing/NoTrades.tsx'
import { Empty } from '../../platform/ui/States.tsx'

export function hasResults({ all, equity, unit }: Analysis): boolean {
  return isMoney(unit) ? all.trades > 0 || equity.length > 0 : all.covered > 0
}

export function NothingToAnalyse({ analysis, isFiltered }: { analysis: Analysis; isFiltered: boolean }) {
  const { all, openTrades } = analysis
  return (
    <Paper withBorder>
      {all.trades > 0 ? (
        <NoResultsIn unit={analysis.unit} />
      ) : openTrades > 0 ? (
        <Empty
          title="No closed trades yet"
          text={`${counted(openTrades, 'trade is', 'trades are')} still open. A trade counts here once it closes.`}
        />
      ) : isFiltered ? (
        <Empty title="No trades match" text="Choose other dates, or clear the filters." />
      ) : (
        <NoTrades text="Import a MetaTrader statement, and this page fills with your own figures." />
      )}
    </Paper>
  )
}
