import { GetBarsButton } from '../../sources/prices/BarsDialog.tsx'
import { useChart } from '../../sources/chart/chartContext.ts'

export function BarsOffer() {
  const { hasBars, account, symbol, trade } = useChart()
  const isFetchable = trade && trade.result !== 'PENDING' && trade.source !== 'manual'
  return hasBars ? null : (
    <GetBarsButton
      size="compact-sm"
      fz="xs"
      series={{ account, symbol }}
      trade={isFetchable ? trade.id : undefined}
    />
  )
}
