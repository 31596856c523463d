import { Group } from '@mantine/core'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { RMultiple } from '../../journal/figures/Figures.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useSummary } from '../statistics/measure.ts'
import { ExpectancyFigure, NetFigure, WinRateFigure } from '../statistics/SummaryFigures.tsx'

/** What a list of trades comes to, in money and in R, so that it can be held against the figure that opened it. */
export function ListTotals({ filter }: { filter: TradeFilter }) {
  const query = useSummary(filter)
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={42}>
      {(figures) => {
        const { trades, openTrades, expectancy, tradesWithR, assumedR } = figures
        const notes = [
          openTrades > 0 && `${counted(openTrades, 'trade is', 'trades are')} still open.`,
          expectancy !== null &&
            tradesWithR < trades &&
            `R ${assumedR ? 'covers' : 'is known for'} ${counted(tradesWithR, 'trade')}.`,
          assumedR > 0 && `R is assumed for ${counted(assumedR, 'trade')}.`,
        ].filter(Boolean)
        return (
          <>
            <Group gap="xl" align="flex-start" px="xs">
              <Figure label="Trades">{formatCount(trades)}</Figure>
              <WinRateFigure summary={figures} />
              <NetFigure summary={{ ...figures, measured: undefined }} label="Net" />
              {figures.measured?.some(({ unit }) => unit !== 'R') && (
                <NetFigure summary={figures} label="Total" />
              )}
              <Figure label="Net in R">
                <RMultiple r={expectancy && expectancy * tradesWithR} assumed={assumedR} />
              </Figure>
              <ExpectancyFigure summary={figures} />
            </Group>
            {notes.length > 0 && <SmallPrint px="xs">{notes.join(' ')}</SmallPrint>}
          </>
        )
      }}
    </Loaded>
  )
}
