import { Group, Stack } from '@mantine/core'
import type { NotePlace } from '#shared/journal/notes/calls.ts'
import { templateFor } from '#shared/journal/notes/templates.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import { NoteBox, type NoteBoxProps } from '../richText/NoteBox.tsx'
import { NoteView } from '../richText/NoteView.tsx'
import type { Notes } from './useNotes.ts'
import { useTemplate } from './useTemplate.ts'
import { WithEarlierTexts } from './WithEarlierTexts.tsx'

interface NoteTextProps extends Omit<NoteBoxProps, 'value' | 'onChange'> {
  notes: Notes
  field: NotePlace['field']
}

/** A note that saves as it is typed. A second version of it stays in view until the trader settles it. */
export function NoteText({ notes, field, ...box }: NoteTextProps) {
  const { kind, id } = notes.subject
  const template = useTemplate(templateFor(kind, field))
  const text = notes.text(field)
  const bringBack = (earlier: string) =>
    toastWithUndo('Note Changed', 'The earlier text is back.', notes.replace(field, earlier))
  return (
    <Stack gap="xs">
      <WithEarlierTexts note={{ ...notes.subject, field }} onUse={bringBack}>
        <NoteBox
          // Undo must not reach into the note that was shown before.
          key={`${kind} ${id} ${field}`}
          name={field}
          value={text}
          template={template}
          onChange={(next) => notes.write(field, next)}
          onSettle={notes.saveNow}
          {...box}
        />
      </WithEarlierTexts>
      {notes.others(field).map((version) => {
        const other = String(version.value)
        const choices = {
          'Keep Both': [text, other].filter(Boolean).join('\n\n'),
          'Keep This One': other,
          'Discard It': text,
        }
        return (
          <Problem
            key={version.heads[0]}
            title={
              version.position
                ? 'Also written on another position of this idea'
                : 'Another version was written at the same time'
            }
          >
            <NoteView text={other} />
            <Group gap="xs" mt="xs">
              {Object.entries(choices).map(([label, kept]) => (
                <SmallButton
                  key={label}
                  onClick={() =>
                    toastWithUndo(
                      'Versions Settled',
                      'The note has the text that you chose.',
                      notes.replace(field, kept, [version]),
                    )
                  }
                >
                  {label}
                </SmallButton>
              ))}
            </Group>
          </Problem>
        )
      })}
    </Stack>
  )
}
