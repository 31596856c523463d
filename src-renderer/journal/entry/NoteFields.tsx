import { Stack, Textarea } from '@mantine/core'
import { useEmotions } from '../ownFields/useFields.ts'
import { NoteBox } from '../richText/NoteBox.tsx'
import { EmotionChips } from './EmotionChips.tsx'
import type { FieldsProps } from './PositionFields.tsx'

interface NoteFieldsProps extends Pick<FieldsProps, 'draft' | 'change'> {
  /** For a stored trade, whose rationale may have formatting. */
  isRich?: boolean
}

export function NoteFields({ draft, change, isRich }: NoteFieldsProps) {
  const placeholder = 'Why did you take this trade?'
  const box = { label: 'Rationale', placeholder, minRows: 3, maxRows: 12, value: draft.rationale }
  const emotions = useEmotions()
  return (
    <Stack gap="sm">
      {isRich ? (
        <NoteBox {...box} onChange={(rationale) => change({ rationale })} />
      ) : (
        <Textarea
          {...box}
          autosize
          dir="auto"
          onChange={(event) => change({ rationale: event.target.value })}
        />
      )}
      <EmotionChips
        label="Emotion"
        choices={emotions}
        value={draft.emotion}
        onChange={(emotion) => change({ emotion })}
      />
    </Stack>
  )
}
