import { SegmentedControl } from '@mantine/core'
import { useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { useAnswer } from '../../platform/api/queries.ts'
import { filteredPath } from '#shared/journal/query/address.ts'
import { during } from '#shared/journal/query/filter.ts'
import { NoKnownRisk } from '../../analysis/statistics/NoKnownRisk.tsx'
import { Curve } from '../../analysis/statistics/Curve.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { useScopeFilter } from '../../journal/filter/useFilter.ts'

const HEIGHT = 320
const R = 'R'

interface EquityPanelProps {
  currencies: string[]
  currency: string | undefined
  onChoose(currency: string): void
}

export function EquityPanel({ currencies, currency, onChoose }: EquityPanelProps) {
  const curves = useAnswer('statistics.curves', { filter: useScopeFilter() })

  const navigate = useNavigate()
  const [isInR, showInR] = useState(false)
  const units = [...currencies, R]
  const unit = isInR ? R : (currency ?? R)

  function choose(next: string) {
    showInR(next === R)
    if (next !== R) onChoose(next)
  }
  function showDay(day: string) {
    void navigate(filteredPath('/trades', during({ from: day, to: day })))
  }
  return (
    <Panel
      title="Equity Curve"
      h="100%"
      actions={
        units.length > 1 && (
          <SegmentedControl size="xs" aria-label="Unit" data={units} value={unit} onChange={choose} />
        )
      }
    >
      <Loaded query={curves} failure="Failed to fetch trades" height={HEIGHT}>
        {({ money, r }) => {
          const points = isInR ? r : money.find((curve) => curve.currency === unit)?.points
          if (money.length === 0 || !points)
            return (
              <Empty
                title="Nothing to draw yet"
                text="The curve begins with the first trade that closes with an amount."
              />
            )
          if (points.length === 0) {
            return <NoKnownRisk />
          }
          return (
            <Curve
              label="Running net result"
              points={points}
              unit={unit}
              height={HEIGHT}
              onPickDay={showDay}
            />
          )
        }}
      </Loaded>
    </Panel>
  )
}
