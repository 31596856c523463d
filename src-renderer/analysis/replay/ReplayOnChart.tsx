import { useChart } from '../../sources/chart/chartContext.ts'
import { ReplayButton } from './ReplayButton.tsx'

export function ReplayOnChart() {
  const { trade, until } = useChart()
  return trade && until === undefined ? <ReplayButton of={{ trade: trade.id }} /> : null
}
