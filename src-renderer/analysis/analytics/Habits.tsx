import { Table, UnstyledButton } from '@mantine/core'
import type { Analysis, HabitResults } from '#shared/analysis/analytics/analysis.ts'
import type { Found, ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import { inGroup, tradesOfGroup } from '#shared/analysis/analytics/dimensions.ts'
import { HABIT_TEXTS, isOfLosses } from '#shared/analysis/analytics/habits.ts'
import { FEWEST_TRADES } from '#shared/analysis/statistics/thresholds.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Amount } from '../../journal/figures/Figures.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { Beneath } from './Beneath.tsx'
import { useShowTrades } from './TradesBehind.tsx'
import { useFindings } from './useFindings.ts'

function Netted({ unit, trades, covered, total, mean }: HabitResults['rest'] & { unit: Unit }) {
  return (
    <Table.Td className="figure">
      <Strong>
        <Amount unit={unit} value={mean === null ? null : total} />
      </Strong>
      <Beneath>
        {covered < trades && `${formatCount(covered)} of `}
        {counted(trades, 'trade')}
        {mean !== null && `, ${formatIn(unit, mean)} each`}
      </Beneath>
    </Table.Td>
  )
}

function verdictOn({ habit, isSmall, rest }: HabitResults, { findings }: Found): string {
  const isFound = findings.some((finding) =>
    finding.kind === 'holding' ? habit === 'heldLoser' : finding.by === 'habit' && finding.value === habit,
  )
  if (isFound) return 'More than luck'
  if (isOfLosses(habit)) return 'Losses by definition'
  return isSmall || rest.covered < FEWEST_TRADES ? 'Too few to judge' : 'Could be luck'
}

function whyUnseen({ habit }: HabitResults, { all, inR, groups, holding }: Analysis): string {
  if (all.trades === 0) return 'Needs a closed trade'
  if (habit === 'pastStop' && inR.covered === inR.assumed) return 'Needs an initial stop or a risk'
  const lacksTimes = habit === 'heldLoser' ? holding.all === null : groups.hour.length === 0
  return lacksTimes && habit !== 'overtrading' && habit !== 'pastStop'
    ? 'Needs opening times'
    : 'Not seen in these trades'
}

export function Habits({ analysis }: { analysis: ScopedAnalysis }) {
  const show = useShowTrades()
  const { habits, unit } = analysis
  const query = useFindings(analysis)
  const found = query.isSuccess && !query.isPlaceholderData ? query.data : undefined
  return (
    <Panel title="Habits">
      <Table aria-label="Habits" highlightOnHover horizontalSpacing="xs">
        <Table.Thead>
          <Table.Tr>
            <Table.Th style={{ whiteSpace: 'normal' }}>Read from your trades, with no notes needed</Table.Th>
            <Table.Th className="figure">These trades</Table.Th>
            <Table.Th className="figure">The rest</Table.Th>
            <Table.Th className="figure">The difference</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {habits.map((one) => {
            const { habit: value, trades, rest } = one
            const { name, meaning } = HABIT_TEXTS[value]
            const open = () => show(tradesOfGroup('habit', value), inGroup('habit', value))
            return (
              <Table.Tr
                key={value}
                className={trades > 0 ? 'opens' : undefined}
                onClick={trades > 0 ? open : undefined}
              >
                <Table.Td>
                  {trades > 0 ? (
                    <UnstyledButton fz="sm" fw={600}>
                      {name}
                    </UnstyledButton>
                  ) : (
                    <Strong>{name}</Strong>
                  )}
                  <SmallPrint>{meaning}</SmallPrint>
                </Table.Td>
                {trades > 0 ? (
                  <>
                    <Netted unit={unit} {...one} />
                    <Netted unit={unit} {...rest} />
                    <Table.Td ta="right">{found && verdictOn(one, found)}</Table.Td>
                  </>
                ) : (
                  <Table.Td colSpan={3} ta="right" c="dimmed">
                    {whyUnseen(one, analysis)}
                  </Table.Td>
                )}
              </Table.Tr>
            )
          })}
        </Table.Tbody>
      </Table>
    </Panel>
  )
}
