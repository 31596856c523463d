import { Group, SimpleGrid, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { inExitGroup, type ExitGroup } from '#shared/analysis/exits/groups.ts'
import { FOLLOWED_DAYS } from '#shared/analysis/exits/walk.ts'
import type { Comparison, ExitSummary } from '#shared/analysis/exits/summary.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Opens } from '../analytics/Opens.tsx'
import { wordsFor } from '../statistics/explanations.ts'
import { PlanGate } from '../../online/billing/PlanGate.tsx'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Amount } from '../../journal/figures/Figures.tsx'
import { formatIn } from '#shared/journal/columns/unit.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, Warning } from '../../platform/ui/Texts.tsx'
import { EXPLAINED } from './explanations.ts'

function Pair({
  unit,
  name,
  figures,
  children,
}: {
  unit: string
  name: 'alone' | 'potential'
  figures: Comparison
  children: ReactNode
}) {
  return (
    <Group gap={40} style={{ rowGap: 8 }}>
      <Figure
        label={name === 'alone' ? 'Left alone' : 'At their best'}
        size={22}
        explanation={EXPLAINED[name]}
      >
        <Amount unit={unit} value={figures.would} />
      </Figure>
      <Figure label="You netted" size={22} explanation="The real net of the same trades.">
        <Amount unit={unit} value={figures.did} />
      </Figure>
      {children}
    </Group>
  )
}

const OUTCOMES: (Required<ExitGroup> & { label: string; title: string })[] = [
  { by: 'ending', place: 1, label: 'Reach target', title: 'Trades that would have reached their target' },
  { by: 'ending', place: 0, label: 'Reach stop', title: 'Trades that would have been stopped out' },
  { by: 'managed', place: 2, label: 'You did better', title: 'Trades that did better than if left alone' },
  { by: 'managed', place: 0, label: 'You did worse', title: 'Trades that did worse than if left alone' },
  { by: 'managed', place: 1, label: 'The same', title: 'Trades that ended as if left alone' },
]

function LeftAlone({ unit, alone, counts, lastTarget, undecided }: ExitSummary) {
  const [stops = 0, targets = 0, neither = 0] = counts.ending
  const others = (counts.measured[1] ?? 0) - stops - targets - neither - undecided
  const notes = [
    `From ${counted(alone.trades, 'trade')}.`,
    others > 0 && `${counted(others, 'other lacks', 'others lack')} a first stop or a target.`,
    neither > 0 && `${counted(neither, 'trade')} reached neither within ${FOLLOWED_DAYS} days.`,
    lastTarget > 0 &&
      `${counted(lastTarget, 'trade uses its', 'trades use their')} last target, since the first is not on record.`,
  ].filter(Boolean)
  return (
    <Panel title="If You Had Left the First Stop and Target Alone">
      {alone.trades === 0 ? (
        <Hint>
          This needs trades with a first stop, a target, and bars that go on until one of them is reached.
        </Hint>
      ) : (
        <Stack gap="sm">
          <Pair unit={unit} name="alone" figures={alone}>
            <Figure
              label="Managing made"
              size={22}
              explanation="What you netted, less what leaving them alone would have."
            >
              <Amount unit={unit} value={alone.did - alone.would} />
            </Figure>
          </Pair>
          <Group gap="xl" style={{ rowGap: 8 }}>
            {OUTCOMES.map(({ label, title, ...exits }) => (
              <Figure key={label} label={label} size={16} explanation={`${title}.`}>
                <Opens title={title} filter={inExitGroup(exits)}>
                  {formatCount(counts[exits.by][exits.place] ?? 0)}
                </Opens>
              </Figure>
            ))}
          </Group>
          <Hint>{notes.join(' ')}</Hint>
          {undecided > 0 && (
            <Warning>
              The bars of {counted(undecided, 'more trade')} end before the stop or target. Only trades that
              you closed early can be missing, so get later bars before you rely on this.
            </Warning>
          )}
        </Stack>
      )}
    </Panel>
  )
}

function Potential({ unit, potential }: ExitSummary) {
  const { trades, would, did } = potential
  return (
    <Panel title="Max Potential P&L">
      {trades === 0 ? (
        <Hint>This needs trades with bars and {wordsFor(unit).needs}.</Hint>
      ) : (
        <Stack gap="sm">
          <Pair unit={unit} name="potential" figures={potential}>
            <Figure
              label="Not taken"
              size={22}
              explanation="How far below their best the trades were closed."
            >
              {formatIn(unit, would - did, { signed: false })}
            </Figure>
          </Pair>
          <Hint>
            From {counted(trades, 'trade')}, {formatIn(unit, (would - did) / trades, { signed: false })} each.
            No one closes every trade at its best, so use it to compare setups and periods, not as a target.
          </Hint>
        </Stack>
      )}
    </Panel>
  )
}

export function Comparisons({ summary }: { summary: ExitSummary }) {
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }}>
      <LeftAlone {...summary} />
      <PlanGate
        feature="max_potential_analysis"
        what="Max potential P&L is"
        text="See the most that your trades offered."
      >
        <Potential {...summary} />
      </PlanGate>
    </SimpleGrid>
  )
}
