import { Chip, Group, Input, Text } from '@mantine/core'
import { capitalised } from '#shared/platform/text/words.ts'

interface EmotionChipsProps {
  label: string
  choices: readonly string[]
  value: string
  onChange(value: string): void
  /** Shows the digit that picks each of the first ten. */
  numbered?: boolean
}

/** One of a few words, or none: choosing it again clears it. A word from elsewhere is shown too. */
export function EmotionChips({ label, choices, value, onChange, numbered }: EmotionChipsProps) {
  return (
    <Input.Wrapper label={label} labelElement="div">
      <Chip.Group value={value} onChange={onChange}>
        <Group gap={6} mt={4} role="radiogroup" aria-label={label}>
          {[...new Set([...choices, value])].filter(Boolean).map((choice, index) => (
            <Chip
              key={choice}
              value={choice}
              variant="outline"
              onClick={() => choice === value && onChange('')}
            >
              {numbered && index < 10 && (
                <Text span inherit c="dimmed" mr={5} aria-hidden>
                  {(index + 1) % 10}
                </Text>
              )}
              {capitalised(choice)}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
    </Input.Wrapper>
  )
}
