import type { ComponentType } from 'react'
import { RuleOnChart } from '../../analysis/exitRules/RuleOnChart.tsx'
import { ExitsOnChart } from '../../analysis/exits/ExitsOnChart.tsx'
import { PlanOnChart } from '../../discipline/sizing/PlanOnChart.tsx'
import { NewsOnChart } from '../../sources/news/NewsOnChart.tsx'
import { ReplayOnChart } from '../../analysis/replay/ReplayOnChart.tsx'

/** What features add to every chart, in the order of its toolbar. Each reads `useChart` and draws with `useMarks`. */
const ADDONS: ComponentType[] = [NewsOnChart, PlanOnChart, ExitsOnChart, RuleOnChart, ReplayOnChart]

export default function ChartAddons() {
  return ADDONS.map((Addon, index) => <Addon key={index} />)
}
