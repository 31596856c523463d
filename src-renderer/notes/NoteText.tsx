import { Button, Group, Stack, Text, Textarea, type TextareaProps } from '@mantine/core'
import { LONGEST_NOTE } from '../../src-shared/notes/fields.ts'
import { Problem } from '../ui/States.tsx'
import type { Notes } from './useNotes.ts'

interface NoteTextProps extends TextareaProps {
  notes: Notes
  field: string
}

/** A note that saves as it is typed. A second version of it stays in view until the trader settles it. */
export function NoteText({ notes, field, ...textarea }: NoteTextProps) {
  const text = notes.text(field)
  return (
    <Stack gap="xs">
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
      {notes.others(field).map((version) => {
        const other = String(version.value)
        const choices = { 'Keep Both': `${text}\n\n${other}`, 'Keep This One': other, 'Discard It': text }
        return (
          <Problem key={version.heads[0]} title="Another version was written at the same time">
            <Text size="sm" dir="auto" className="prose">
              {other}
            </Text>
            <Group gap="xs" mt="xs">
              {Object.entries(choices).map(([label, kept]) => (
                <Button
                  key={label}
                  size="xs"
                  variant="default"
                  onClick={() => notes.write(field, kept, [version])}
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
