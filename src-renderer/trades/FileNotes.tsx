import { Badge, Group, Stack, Text } from '@mantine/core'
import type { Notes } from '../../src-shared/trades/notes.ts'

/** The notes that come in with another journal's export. */
export function FileNotes({ notes: { setup, rating, mistakes, tags } }: { notes: Notes }) {
  const lists = {
    Setup: setup ? [setup] : [],
    Rating: rating ? [`${rating} of 5`] : [],
    Mistakes: mistakes ?? [],
    Tags: tags ?? [],
  }
  const filled = Object.entries(lists).filter(([, items]) => items.length > 0)
  if (filled.length === 0) return null
  return (
    <Stack gap={6}>
      {filled.map(([label, items]) => (
        <Group key={label} gap="xs" align="flex-start" wrap="nowrap">
          <Text size="sm" fw={500} w={70} style={{ flexShrink: 0 }}>
            {label}
          </Text>
          <Group gap={4} miw={0}>
            {items.map((item) => (
              <Badge key={item} variant="default" radius="sm" tt="none" fw={450} title={item}>
                {item}
              </Badge>
            ))}
          </Group>
        </Group>
      ))}
    </Stack>
  )
}
