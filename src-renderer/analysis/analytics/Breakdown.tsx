import { SegmentedControl } from '@mantine/core'
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import {
  groupName,
  inGroup,
  overlaps,
  tradesOfGroup,
  type Dimension,
} from '#shared/analysis/analytics/dimensions.ts'
import { counted } from '#shared/platform/text/words.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Empty } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { ResultsTable } from './ResultsTable.tsx'
import { useShowTrades } from './TradesBehind.tsx'

export type Listed = Exclude<Dimension, 'r' | 'habit'>

const NO_TIMES = 'These trades came from a file that gives no opening times.'

/** `lacking` completes "12 trades have ...". */
export const BREAKDOWNS: Record<Listed, { name: string; note?: string; lacking: string; empty: string }> = {
  symbol: { name: 'Symbol', lacking: 'no symbol', empty: 'No trade has closed.' },
  side: {
    name: 'Side',
    lacking: 'no direction',
    empty: 'These trades came from a file that gives no direction.',
  },
  setup: { name: 'Setup', lacking: 'no setup', empty: "Name the setup on a trade's page." },
  tag: { name: 'Tag', lacking: 'no tag', empty: 'Tag trades on their page, or many at once in Trades.' },
  weekday: {
    name: 'Weekday',
    note: 'By when the trade opened, in your time zone.',
    lacking: 'no date',
    empty: 'No trade has closed.',
  },
  hour: {
    name: 'Hour',
    note: 'By when the trade opened, in your time zone.',
    lacking: 'no opening time',
    empty: NO_TIMES,
  },
  session: {
    name: 'Session',
    note: 'By when the trade opened. The hours of each session are in Settings.',
    lacking: 'no opening time',
    empty: NO_TIMES,
  },
  emotion: {
    name: 'Emotion',
    lacking: 'no emotion',
    empty: 'Say how you felt on each trade. To Review makes it a matter of seconds.',
  },
  mood: {
    name: 'Mood',
    note: 'The mood of your challenge reflection on the day that the trade opened.',
    lacking: 'no mood',
    empty: 'Give your challenge reflection a mood on the days that you trade.',
  },
  mistake: { name: 'Mistake', lacking: 'no mistake', empty: "Name a mistake on a trade's page." },
  rules: {
    name: 'Rules kept',
    lacking: 'no rule answered',
    empty: 'Give a trade a setup from your playbook, and tick the rules that you kept.',
  },
  brokenRule: {
    name: 'Broken rule',
    lacking: 'no broken rule',
    empty: 'No trade is marked as breaking a playbook rule.',
  },
}

export function GroupTable({ analysis, by, most }: { analysis: Analysis; by: Listed; most?: number }) {
  const show = useShowTrades()
  const rows = analysis.groups[by].map((group) => ({
    ...group,
    name: groupName(by, group.value),
    onOpen: () => show(tradesOfGroup(by, isolated(group.value)), inGroup(by, group.value)),
  }))
  return (
    <ResultsTable heading={BREAKDOWNS[by].name} rows={rows} unit={analysis.unit} most={most} withRanges />
  )
}

interface BreakdownProps {
  title: string
  analysis: Analysis
  dimensions: [Listed, ...Listed[]]
}

export function Breakdown({ title, analysis, dimensions }: BreakdownProps) {
  const [by, choose] = useVisitState(title, dimensions[0])
  const { note, lacking, empty } = BREAKDOWNS[by]
  const groups = analysis.groups[by]
  const others = analysis.all.trades - groups.reduce((count, { trades }) => count + trades, 0)
  const notes = [
    note,
    overlaps(by)
      ? 'A trade can be in several rows.'
      : others > 0 && `${counted(others, 'trade has', 'trades have')} ${lacking}.`,
    'The small figures are 95% confidence intervals.',
  ]
  return (
    <Panel
      title={title}
      actions={
        <SegmentedControl
          size="xs"
          aria-label="Group by"
          data={dimensions.map((value) => ({ value, label: BREAKDOWNS[value].name }))}
          value={by}
          onChange={choose}
        />
      }
    >
      {groups.length === 0 ? (
        <Empty title="Nothing to compare yet" text={empty} />
      ) : (
        <>
          <GroupTable key={by} analysis={analysis} by={by} />
          <SmallPrint mt="xs">{notes.filter(Boolean).join(' ')}</SmallPrint>
        </>
      )}
    </Panel>
  )
}
