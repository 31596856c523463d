import { Button, Group, Table, Tooltip, UnstyledButton, VisuallyHidden } from '@mantine/core'
import { IconPencil, IconPlus, IconX } from '@tabler/icons-react'
import { useState } from 'react'
import { MOST_RULES } from '#shared/analysis/exitRules/calls.ts'
import { describeRule, type ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { differenceOf, needsLaterBars, type RuleResult } from '#shared/analysis/exitRules/tally.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Amount, Unknown } from '../../journal/figures/Figures.tsx'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Empty } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { RuleDialog } from './RuleDialog.tsx'
import { FIRST_RULES, useRules } from './useRules.ts'

const HEADINGS = {
  Trades: 'Those that the rule closes within their bars.',
  'You netted': 'The real net of the same trades.',
  'With the rule': 'Their net under the rule, with the costs that they really had.',
  Difference: 'With the rule, less what you netted.',
  'Win rate': 'Yours on these trades, and then the rule’s.',
  Ambiguous: 'One bar touched both the stop and a better level. The stop counts.',
  'Bars end first': 'Left out: still open when their bars end, or after 30 days. Later bars may settle them.',
}

function Figures({ unit, result }: { unit: Unit; result: RuleResult }) {
  const { trades, actual, simulated, actualWins, simulatedWins, ambiguous, unfinished } = result
  const amount = (value: number) => <Amount unit={unit} value={trades > 0 ? value : null} />
  const rate = (wins: number) => `${((100 * wins) / trades).toFixed(0)}%`
  return (
    <>
      <Table.Td className="figure">{formatCount(trades)}</Table.Td>
      <Table.Td className="figure">{amount(actual)}</Table.Td>
      <Table.Td className="figure">{amount(simulated)}</Table.Td>
      <Table.Td className="figure" fw={650}>
        {needsLaterBars(result) ? <Unknown /> : amount(differenceOf(result))}
      </Table.Td>
      <Table.Td className="figure">
        {trades > 0 ? `${rate(actualWins)} → ${rate(simulatedWins)}` : <Unknown />}
      </Table.Td>
      {[ambiguous, unfinished].map((count, place) => (
        <Table.Td key={place} className="figure" c={count === 0 ? 'dimmed' : undefined}>
          {formatCount(count)}
        </Table.Td>
      ))}
    </>
  )
}

function Notes({ unit, result }: { unit: Unit; result: RuleResult }) {
  const { noTarget, lastTarget, unfinished, standing } = result
  const notes = [
    needsLaterBars(result) &&
      `Needs later bars: the ${formatCount(unfinished)} left open would add ${formatIn(unit, standing)} so far.`,
    noTarget > 0 && `Leaves out ${counted(noTarget, 'trade')} with no target.`,
    lastTarget > 0 && `${counted(lastTarget, 'trade uses its', 'trades use their')} last target.`,
  ].filter(Boolean)
  return notes.length > 0 && <SmallPrint>{notes.join(' ')}</SmallPrint>
}

interface RulesTableProps {
  unit: Unit
  results: RuleResult[]
  onOpen(rule: ExitRule): void
}

export function RulesTable({ unit, results, onOpen }: RulesTableProps) {
  const { rules } = useRules()
  const [edited, setEdited] = useState<{ rule?: ExitRule }>()
  const resultOf = new Map(results.map((result) => [describeRule(result.rule), result]))
  function save(rule: ExitRule): void {
    const all = edited?.rule ? rules.map((one) => (one === edited.rule ? rule : one)) : [...rules, rule]
    useRules.setState({ rules: [...new Map(all.map((one) => [describeRule(one), one])).values()] })
    setEdited(undefined)
  }
  function rowOf(rule: ExitRule) {
    const name = describeRule(rule)
    const result = resultOf.get(name)
    return (
      <Table.Tr key={name}>
        <Table.Td miw={210}>
          <UnstyledButton className="opens-list" fz="sm" fw={600} onClick={() => onOpen(rule)}>
            {name}
          </UnstyledButton>
          {result && <Notes {...{ unit, result }} />}
        </Table.Td>
        {result ? <Figures {...{ unit, result }} /> : <Table.Td colSpan={Object.keys(HEADINGS).length} />}
        <Table.Td w={1} py={0}>
          <Group gap={0} wrap="nowrap">
            <QuietIconButton label={`Change ${name}`} Icon={IconPencil} onClick={() => setEdited({ rule })} />
            <QuietIconButton
              label={`Remove ${name}`}
              Icon={IconX}
              onClick={() => useRules.setState({ rules: rules.filter((one) => one !== rule) })}
            />
          </Group>
        </Table.Td>
      </Table.Tr>
    )
  }
  const add = (
    <SmallButton
      leftSection={<IconPlus size={14} />}
      disabled={rules.length >= MOST_RULES}
      onClick={() => setEdited({})}
    >
      Add Rule
    </SmallButton>
  )
  return (
    <Panel title="Rules Against Your Own Exits" actions={add}>
      {rules.length === 0 ? (
        <Empty title="No rules">
          <Button variant="default" onClick={() => useRules.setState({ rules: FIRST_RULES })}>
            Show One of Each Kind
          </Button>
        </Empty>
      ) : (
        <Table.ScrollContainer minWidth={820} type="native">
          <Table aria-label="Exit rules" highlightOnHover horizontalSpacing="xs">
            <Table.Thead>
              <Table.Tr>
                <Table.Th>Rule</Table.Th>
                {Object.entries(HEADINGS).map(([heading, explanation]) => (
                  <Tooltip key={heading} label={explanation}>
                    <Table.Th className="figure">{heading}</Table.Th>
                  </Tooltip>
                ))}
                <Table.Th pos="relative">
                  <VisuallyHidden>Actions</VisuallyHidden>
                </Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>{rules.map(rowOf)}</Table.Tbody>
          </Table>
        </Table.ScrollContainer>
      )}
      {edited && <RuleDialog rule={edited.rule} onSave={save} onClose={() => setEdited(undefined)} />}
    </Panel>
  )
}
