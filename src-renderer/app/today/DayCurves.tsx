import type { UseQueryResult } from '@tanstack/react-query'
import type { DayFigures } from '#shared/analysis/today/calls.ts'
import { Curve } from '../../analysis/statistics/Curve.tsx'
import { Pnl } from '../../journal/figures/Figures.tsx'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'

export function DayCurves({ figures }: { figures: UseQueryResult<DayFigures> }) {
  return (
    <Panel title="Running P&L">
      <Loaded query={figures} failure="Failed to fetch trades" height={150}>
        {({ curves }) =>
          curves.length === 0 ? (
            <Hint>The curve begins with the day's first closing.</Hint>
          ) : (
            curves.map(({ currency, net, points }) => (
              <div key={currency}>
                <Figure label={`Closed in ${currency}`}>
                  <Pnl amount={net} currency={currency} />
                </Figure>
                <Curve
                  label={`Running P&L in ${currency}`}
                  points={points}
                  unit={currency}
                  height={150}
                  isOneDay
                />
              </div>
            ))
          )
        }
      </Loaded>
    </Panel>
  )
}
