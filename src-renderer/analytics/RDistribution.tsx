import { Text, Tooltip, UnstyledButton } from '@mantine/core'
import type { Analysis } from '../../src-shared/analytics/analysis.ts'
import { groupName, R_BINS, tradesOfGroup } from '../../src-shared/analytics/dimensions.ts'
import { counted, formatCount } from '../../src-shared/words.ts'
import { formatShort } from '../ui/format.ts'
import { Panel } from '../ui/Page.tsx'
import { Empty } from '../ui/States.tsx'
import classes from './analytics.module.css'
import { useShowTrades } from './TradesBehind.tsx'

export function RDistribution({ analysis: { groups, inR } }: { analysis: Analysis }) {
  const show = useShowTrades()
  const tallest = Math.max(1, ...groups.r.map(({ trades }) => trades))
  return (
    <Panel title="R Distribution" h="100%">
      {inR.covered === 0 ? (
        <Empty
          title="No trade has a known risk"
          text="Give trades a risk amount or an initial stop to see them in R."
        />
      ) : (
        <>
          <div className={classes.columns}>
            {R_BINS.map((value) => {
              const trades = groups.r.find((group) => group.value === value)?.trades ?? 0
              const label = `${groupName('r', value)}: ${counted(trades, 'trade')}`
              const r = Number(value)
              return (
                <Tooltip key={value} label={label} disabled={trades === 0}>
                  <UnstyledButton
                    className={classes.column}
                    aria-label={label}
                    disabled={trades === 0}
                    onClick={() => show(tradesOfGroup('r', value), { group: { by: 'r', value } })}
                  >
                    <div className={classes.stack}>
                      {trades > 0 && (
                        <div
                          className={classes.fill}
                          data-tone={r > 0 ? 'gain' : r < 0 ? 'loss' : 'even'}
                          style={{ height: `max(2px, ${(100 * trades) / tallest}%)` }}
                        >
                          <span>{formatShort(trades).slice(1)}</span>
                        </div>
                      )}
                    </div>
                    <div className={classes.tick}>{Number.isInteger(r) && `${r > 0 ? '+' : ''}${r}R`}</div>
                  </UnstyledButton>
                </Tooltip>
              )
            })}
          </div>
          <Text size="xs" c="dimmed" mt="xs">
            {formatCount(inR.covered)} of {counted(inR.trades, 'trade')}, to the nearest half R. The outer
            bars hold all that lies beyond them.
          </Text>
        </>
      )}
    </Panel>
  )
}
