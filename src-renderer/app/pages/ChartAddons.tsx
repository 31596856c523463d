import type { ComponentType } from 'react'
import { PlanOnChart } from '../../discipline/sizing/PlanOnChart.tsx'

/** What features add to every chart, in the order of its toolbar. Each reads `useChart` and draws with `useMarks`. */
const ADDONS: ComponentType[] = [PlanOnChart]

export default function ChartAddons() {
  return ADDONS.map((Addon, index) => <Addon key={index} />)
}
