import { NativeSelect, SimpleGrid, Textarea } from '@mantine/core'
import { FIELD } from '#shared/journal/fields/fields.ts'
import { LONGEST_NOTE } from '#shared/journal/fields/texts.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { RuleChecklist, type Answers } from '../../journal/notes/RuleChecklist.tsx'
import { useEmotions } from '../../journal/ownFields/useFields.ts'
import { useOffered } from '../../journal/ownFields/useOffered.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { answersOf, type OrderDraft } from './orderDraft.ts'

interface PlanFieldsProps {
  draft: OrderDraft
  change(changes: Partial<OrderDraft>): void
}

const withNone = (names: string[]) => [{ value: '', label: 'None' }, ...new Set(names.filter(Boolean))]

export function PlanFields({ draft, change }: PlanFieldsProps) {
  const emotions = useEmotions()
  const offered = useOffered(FIELD.setup)
  const setups = useAnswer('playbook.list', {}).data ?? []
  const setup = setups.find(({ name }) => sameLabel(name, draft.setup))
  // "Kept them all" answers several rules before the draft is drawn again.
  const answers = new Map(Object.entries(answersOf(draft)))
  const checklist: Answers = {
    value: (field) => answers.get(field),
    marked: (prefix) => [...answers.keys()].map((field) => field.slice(prefix.length)),
    choose(field, kept) {
      if (typeof kept === 'boolean') answers.set(field, kept)
      else answers.delete(field)
      change({ answers: { ...draft.answers, [draft.setup]: Object.fromEntries(answers) } })
    },
  }
  return (
    <>
      <SimpleGrid cols={2} spacing={8}>
        <NativeSelect
          size="xs"
          label="Setup"
          data={withNone([...offered, draft.setup])}
          value={draft.setup}
          onChange={(event) => change({ setup: event.target.value })}
        />
        <NativeSelect
          size="xs"
          label="Emotion"
          data={withNone([...emotions, draft.emotion])}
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
