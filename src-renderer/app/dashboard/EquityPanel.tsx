import { useNavigate } from 'react-router-dom'
import { isMoney } from '#shared/journal/columns/unit.ts'
import { filteredPath } from '#shared/journal/query/address.ts'
import { during } from '#shared/journal/query/filter.ts'
import { Curve } from '../../analysis/statistics/Curve.tsx'
import { describeCover, describeLeftOut } from '../../analysis/statistics/explanations.ts'
import { useMeasure, useUnitChoice } from '../../analysis/statistics/measure.ts'
import { NoResultsIn } from '../../analysis/statistics/NoResultsIn.tsx'
import { SpacingSwitch } from '../../analysis/statistics/SpacingSwitch.tsx'
import { UnitSwitch } from '../../analysis/statistics/UnitSwitch.tsx'
import { useScopeFilter } from '../../journal/filter/useFilter.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

const HEIGHT = 320

export function EquityPanel({ currency }: { currency: string | undefined }) {
  const query = useAnswer('statistics.curve', { filter: useScopeFilter(), ...useUnitChoice(), currency })
  const byTrade = useMeasure((measure) => measure.byTrade)
  const navigate = useNavigate()
  function showDay(day: string) {
    void navigate(filteredPath('/trades', during({ from: day, to: day })))
  }
  return (
    <Panel
      title="Equity Curve"
      h="100%"
      actions={
        <>
          <SpacingSwitch byTrade={byTrade} onChange={(chosen) => useMeasure.setState({ byTrade: chosen })} />
          <UnitSwitch among={query.data} />
        </>
      }
    >
      <Loaded query={query} failure="Failed to fetch trades" height={HEIGHT}>
        {(curve) => {
          const { points, unit, trades, covered, assumed } = curve
          if (points.length === 0 && trades > 0 && !isMoney(unit)) return <NoResultsIn unit={unit} />
          if (points.length === 0)
            return (
              <Empty
                title="Nothing to draw yet"
                text="The curve begins with the first trade that closes with an amount."
              />
            )
          return (
            <>
              <Curve
                label="Running net result"
                {...{ points, unit, byTrade }}
                height={HEIGHT}
                onPickDay={showDay}
              />
              {!isMoney(unit) && (
                <SmallPrint ta="right" mt={4}>
                  {describeCover(covered, trades, assumed)}. {describeLeftOut(curve)}
                </SmallPrint>
              )}
            </>
          )
        }}
      </Loaded>
    </Panel>
  )
}
