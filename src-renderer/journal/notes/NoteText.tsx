import { Button, Group, Stack, Text, Textarea, type TextareaProps } from '@mantine/core'
import type { NotePlace } from '#shared/journal/notes/calls.ts'
import { LONGEST_NOTE } from '#shared/journal/fields/texts.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import type { Notes } from './useNotes.ts'
import { WithEarlierTexts } from './WithEarlierTexts.tsx'

interface NoteTextProps extends TextareaProps {
  notes: Notes
  field: NotePlace['field']
}

/** A note that saves as it is typed. A second version of it stays in view until the trader settles it. */
export function NoteText({ notes, field, ...textarea }: NoteTextProps) {
  const text = notes.text(field)
  const bringBack = (earlier: string) =>
    toastWithUndo('Note Changed', 'The earlier text is back.', notes.replace(field, earlier))
  return (
    <Stack gap="xs">
      <WithEarlierTexts note={{ ...notes.subject, field }} onUse={bringBack}>
        <Textarea
          name={field}
          autosize
          minRows={3}
          maxRows={16}
          dir="auto"
          value={text}
          error={
            text.length > LONGEST_NOTE && 'This is over 30,000 characters. Shorten it, and it will be saved.'
          }
          onChange={(event) => notes.write(field, event.target.value)}
          onBlur={notes.saveNow}
          {...textarea}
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
            <Text size="sm" dir="auto" className="prose">
              {other}
            </Text>
            <Group gap="xs" mt="xs">
              {Object.entries(choices).map(([label, kept]) => (
                <Button
                  key={label}
                  size="xs"
                  variant="default"
                  onClick={() =>
                    toastWithUndo(
                      'Versions Settled',
                      'The note has the text that you chose.',
                      notes.replace(field, kept, [version]),
                    )
                  }
                >
                  {label}
                </Button>
              ))}
            </Group>
          </Problem>
        )
      })}
    </Stack>
  )
}
