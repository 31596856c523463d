import { Chip, Group, Input, Stack, Textarea } from '@mantine/core'
import { EMOTIONS } from '../../src-shared/trades/notes.ts'
import type { FieldsProps } from './PositionFields.tsx'

export function NoteFields({ draft, change }: Pick<FieldsProps, 'draft' | 'change'>) {
  return (
    <Stack gap="sm">
      <Textarea
        label="Rationale"
        placeholder="Why did you take this trade?"
        autosize
        minRows={3}
        maxRows={12}
        dir="auto"
        value={draft.rationale}
        onChange={(event) => change({ rationale: event.target.value })}
      />
      <Input.Wrapper label="Emotion" labelElement="div">
        <Chip.Group value={draft.emotion} onChange={(emotion) => change({ emotion })}>
          <Group gap={6} mt={4} role="radiogroup" aria-label="Emotion">
            {[...new Set([...EMOTIONS, draft.emotion])].filter(Boolean).map((emotion) => (
              <Chip
                key={emotion}
                value={emotion}
                variant="outline"
                onClick={() => emotion === draft.emotion && change({ emotion: '' })}
              >
                {emotion}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
      </Input.Wrapper>
    </Stack>
  )
}
