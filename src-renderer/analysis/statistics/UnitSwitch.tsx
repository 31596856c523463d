import { SegmentedControl } from '@mantine/core'
import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import { useMeasure } from './measure.ts'

export function UnitSwitch({ analysis }: { analysis: ScopedAnalysis | undefined }) {
  const { unit, currency } = useMeasure()
  const currencies = analysis?.currencies.map((one) => one.currency) ?? []
  const inMoney = currencies.length > 1 ? currencies : ['Money']
  return (
    <SegmentedControl
      ml="auto"
      aria-label="Unit"
      data={[...inMoney, 'R']}
      value={unit === 'r' ? 'R' : (inMoney.find((one) => one === currency) ?? inMoney[0])}
      onChange={(chosen) =>
        useMeasure.setState(chosen === 'R' ? { unit: 'r' } : { unit: 'money', currency: chosen })
      }
    />
  )
}
