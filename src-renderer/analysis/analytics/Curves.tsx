import { Title } from '@mantine/core'
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import { Curve } from '../statistics/Curve.tsx'
import { useMeasure } from '../statistics/measure.ts'
import { SpacingSwitch } from '../statistics/SpacingSwitch.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useShowDay } from './TradesBehind.tsx'

export function Curves({
  analysis: { equity, drawdown, unit },
  height = 260,
}: {
  analysis: Analysis
  height?: number
}) {
  const showDay = useShowDay()
  const byTrade = useMeasure((measure) => measure.byTrade)
  return (
    <Panel
      title="Equity Curve"
      h="100%"
      actions={
        <SpacingSwitch byTrade={byTrade} onChange={(chosen) => useMeasure.setState({ byTrade: chosen })} />
      }
    >
      {equity.length === 0 ? (
        <Hint>The curve begins with the first trade that closes with an amount.</Hint>
      ) : (
        <>
          <Curve
            label="Running net result"
            points={equity}
            unit={unit}
            height={height}
            byTrade={byTrade}
            onPickDay={showDay}
          />
          <Title order={3} mt="sm">
            Drawdown
          </Title>
          <Curve
            label="Fall from the peak"
            points={drawdown}
            unit={unit}
            color="var(--loss)"
            height={height / 2}
            byTrade={byTrade}
            onPickDay={showDay}
          />
        </>
      )}
    </Panel>
  )
}
