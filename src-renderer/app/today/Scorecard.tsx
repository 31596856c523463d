import { Group, SimpleGrid, Stack, Text } from '@mantine/core'
import { IconCheck, IconMinus, IconX } from '@tabler/icons-react'
import type { UseQueryResult } from '@tanstack/react-query'
import type { DayFigures } from '#shared/analysis/today/calls.ts'
import { checklistOf } from '#shared/platform/markdown/reading.ts'
import { counted } from '#shared/platform/text/words.ts'
import { nameOfRule } from '../../analysis/analytics/advice.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'

const MARKS = {
  Kept: { Icon: IconCheck, color: 'var(--accent)' },
  Missed: { Icon: IconX, color: 'var(--caution)' },
  Untried: { Icon: IconMinus, color: 'var(--mantine-color-dimmed)' },
}

function Scored({ mark, text, remark }: { mark: keyof typeof MARKS; text: string; remark?: string }) {
  const { Icon, color } = MARKS[mark]
  return (
    <Group gap={6} wrap="nowrap" align="flex-start">
      <Icon size={16} color={color} aria-label={mark} style={{ flexShrink: 0, marginTop: 2 }} />
      <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Text size="sm" dir="auto">
          {text}
        </Text>
        {remark && <SmallPrint>{remark}</SmallPrint>}
      </div>
    </Group>
  )
}

function Checklist({ plan }: { plan: string }) {
  const items = checklistOf(plan)
  if (items.length === 0) return <Hint>Checkboxes in the plan are scored here.</Hint>
  return (
    <Stack gap={6}>
      <Figure label="Checklist" size={16}>
        {items.filter(({ ticked }) => ticked).length} of {items.length} ticked
      </Figure>
      {items.map(({ text, ticked }, place) => (
        <Scored key={place} mark={ticked ? 'Kept' : 'Missed'} text={text} />
      ))}
    </Stack>
  )
}

function Rules({ rules }: Pick<DayFigures, 'rules'>) {
  if (rules.length === 0)
    return (
      <Hint>
        Rules that you adopt under What If in <TextLink to="/analytics">Analytics</TextLink> are scored here.
      </Hint>
    )
  const tried = rules.filter(({ trades }) => trades > 0)
  const kept = tried.filter(({ broken }) => broken === 0)
  return (
    <Stack gap={6}>
      <Figure label="Your Rules" size={16}>
        {tried.length > 0 ? `${kept.length} of ${tried.length} kept` : 'None applied'}
      </Figure>
      {rules.map(({ id, rule, trades, broken }) => (
        <Scored
          key={id}
          text={nameOfRule(rule)}
          mark={broken > 0 ? 'Missed' : trades > 0 ? 'Kept' : 'Untried'}
          remark={
            broken > 0 ? `Broken by ${counted(broken, 'trade')}` : trades > 0 ? '' : 'No trade under it'
          }
        />
      ))}
    </Stack>
  )
}

export function Scorecard({ plan, figures }: { plan: string; figures: UseQueryResult<DayFigures> }) {
  return (
    <Panel title="Scorecard">
      <SimpleGrid cols={{ base: 1, lg: 2 }}>
        <Checklist plan={plan} />
        <Loaded query={figures} failure="Failed to fetch your rules" height={50}>
          {({ rules }) => <Rules rules={rules} />}
        </Loaded>
      </SimpleGrid>
    </Panel>
  )
}
