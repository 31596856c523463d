import { Group, Stack, Text } from '@mantine/core'
import { RULE_PREFIX } from '#shared/journal/fields/notes.ts'
import { describeValue, type Note } from '#shared/journal/fields/field.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useFields } from '../ownFields/useFields.ts'
import type { Notes } from './useNotes.ts'

function describe(note: Note | undefined, value: string | number | boolean): string {
  if (note) return describeValue(note, value) || 'None'
  return value ? 'Kept' : 'Broken'
}

/** The notes of a trade that hold one value, where two devices each set their own. */
export function RivalChoices({ notes }: { notes: Notes }) {
  // A text shows its other versions itself.
  const singles = useFields().notes.flatMap((note) =>
    note.type === 'text' ? [] : [[note.id, note.label, note] as const],
  )
  const rules = notes.marked(RULE_PREFIX).map((rule) => [RULE_PREFIX + rule, rule, undefined] as const)
  const disputed = [...singles, ...rules].filter(([field]) => notes.others(field).length > 0)
  if (disputed.length === 0) return null
  const isOfIdea = disputed.every(([field]) => notes.others(field).every(({ position }) => position))
  return (
    <Problem
      title={`${isOfIdea ? "This idea's positions differ" : 'Set in two places at once'}. Choose which to keep.`}
    >
      <Stack gap={6}>
        {disputed.map(([field, name, note]) => (
          <Group key={field} component="fieldset" aria-label={`Versions of ${name}`} gap="xs" miw={0}>
            <Text size="sm" miw={90} className="prose" dir="auto">
              {name}
            </Text>
            {[notes.value(field), ...notes.others(field).map(({ value }) => value)].map(
              (value, index) =>
                (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') && (
                  <SmallButton
                    key={index}
                    maw="100%"
                    onClick={() =>
                      toastWithUndo(
                        'Versions Settled',
                        `${name}: ${describe(note, value)}`,
                        notes.replace(field, value, notes.others(field)),
                      )
                    }
                  >
                    {describe(note, value)}
                  </SmallButton>
                ),
            )}
          </Group>
        ))}
      </Stack>
    </Problem>
  )
}
