import { Stack, Textarea } from '@mantine/core'
import { useEmotions } from '../ownFields/useFields.ts'
import { EmotionChips } from './EmotionChips.tsx'
import type { FieldsProps } from './PositionFields.tsx'

export function NoteFields({ draft, change }: Pick<FieldsProps, 'draft' | 'change'>) {
  const emotions = useEmotions()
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
      <EmotionChips
        label="Emotion"
        choices={emotions}
        value={draft.emotion}
        onChange={(emotion) => change({ emotion })}
      />
    </Stack>
  )
}
