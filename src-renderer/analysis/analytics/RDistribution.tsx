import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import { groupName, inGroup, R_BINS, tradesOfGroup } from '#shared/analysis/analytics/dimensions.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { wordsFor } from '../statistics/explanations.ts'
import { Empty } from '../../platform/ui/States.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { Columns } from './Columns.tsx'
import { useShowTrades } from './TradesBehind.tsx'

export function RDistribution({ analysis: { groups, inR } }: { analysis: Analysis }) {
  const show = useShowTrades()
  return (
    <Panel title="R Distribution" h="100%">
      {inR.covered === 0 ? (
        <Empty title={wordsFor('R').none} text={wordsFor('R').remedy} />
      ) : (
        <>
          <Columns
            columns={R_BINS.map((value) => {
              const r = Number(value)
              return {
                name: groupName('r', value),
                trades: groups.r.find((group) => group.value === value)?.trades ?? 0,
                tone: r > 0 ? 'gain' : r < 0 ? 'loss' : 'even',
                tick: Number.isInteger(r) ? `${r > 0 ? '+' : ''}${r}R` : undefined,
                open: () => show(tradesOfGroup('r', value), inGroup('r', value)),
              }
            })}
          />
          <SmallPrint mt="xs">
            {formatCount(inR.covered)} of {counted(inR.trades, 'trade')}, to the nearest half R. The outer
            bars hold all that lies beyond them.
            {inR.assumed > 0 && ` R is assumed for ${formatCount(inR.assumed)}.`}
          </SmallPrint>
        </>
      )}
    </Panel>
  )
}
