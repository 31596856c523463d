import { NativeSelect, SimpleGrid, Textarea } from '@mantine/core'
import { LONGEST_NOTE } from '../../src-shared/notes/fields.ts'
import type { Setup } from '../../src-shared/playbook/setup.ts'
import { EMOTIONS } from '../../src-shared/trades/notes.ts'
import { RuleChecklist, type Answers } from '../notes/RuleChecklist.tsx'
import type { OrderDraft } from './orderDraft.ts'

interface PlanFieldsProps {
  draft: OrderDraft
  change(changes: Partial<OrderDraft>): void
  setups: Setup[]
  setup: Setup | undefined
}

const withNone = (names: string[]) => [{ value: '', label: 'None' }, ...new Set(names.filter(Boolean))]

export function PlanFields({ draft, change, setups, setup }: PlanFieldsProps) {
  // "Kept them all" answers several rules before the draft is drawn again.
  let { answers } = draft
  const checklist: Answers = {
    value: (field) => answers[field] ?? undefined,
    marked: () => [],
    choose: (field, kept) =>
      change({ answers: (answers = { ...answers, [field]: kept === null ? null : !!kept }) }),
  }
  return (
    <>
      <SimpleGrid cols={2} spacing={8}>
        <NativeSelect
          size="xs"
          label="Setup"
          data={withNone([...setups.flatMap(({ name, retired }) => (retired ? [] : [name])), draft.setup])}
          value={draft.setup}
          onChange={(event) => change({ setup: event.target.value })}
        />
        <NativeSelect
          size="xs"
          label="Emotion"
          data={withNone(EMOTIONS)}
          value={draft.emotion}
          onChange={(event) => change({ emotion: event.target.value })}
        />
      </SimpleGrid>
      <RuleChecklist notes={checklist} setup={setup} />
      <Textarea
        size="xs"
        aria-label="Why this trade"
        placeholder="Why this trade?"
        autosize
        maxRows={5}
        maxLength={LONGEST_NOTE}
        dir="auto"
        value={draft.rationale}
        onChange={(event) => change({ rationale: event.target.value })}
      />
    </>
  )
}
