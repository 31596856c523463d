import { Button, Group, Stack, Text } from '@mantine/core'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { SmallButton } from './Buttons.tsx'
import { Problem } from './States.tsx'
import { toastWithUndo } from './toasts.tsx'

interface VersionsProps {
  /** What has the versions: `description`. */
  of: string
  versions: string[] | undefined
  /** What the form's field holds. */
  value: string
  onKeep(value: string): void
  /** Long texts can be kept together. */
  joins?: boolean
}

/** In a form, what two devices wrote in one field at the same time. Saving the form settles it. */
export function Versions({ of, versions, value, onKeep, joins }: VersionsProps) {
  if (!versions) return null
  const isListed = value === '' || [...versions, versions.join('\n\n')].includes(value)
  function choose(kept: string) {
    onKeep(kept)
    // The versions stay in view until the form is saved. Only what was typed over them could be lost.
    if (!isListed)
      toastWithUndo('Text Replaced', `What you typed in the ${of} was replaced.`, () => onKeep(value))
  }
  const keep = (label: string, kept: string) => (
    <Button
      size="xs"
      variant={kept === value ? 'filled' : 'default'}
      aria-pressed={kept === value}
      style={{ flexShrink: 0 }}
      onClick={() => choose(kept)}
    >
      {label}
    </Button>
  )
  return (
    <Problem title={`The ${of} was written in two places at once. Choose, then save.`}>
      <Stack gap="xs" align="flex-end">
        {versions.map((version) => (
          <Group
            key={version}
            component="fieldset"
            aria-label="Version"
            w="100%"
            wrap="nowrap"
            align="flex-start"
          >
            <Text size="sm" flex={1} className="prose" dir="auto" mah={140} style={{ overflowY: 'auto' }}>
              {plainText(version)}
            </Text>
            {keep('Keep This One', version)}
          </Group>
        ))}
        {joins && keep(versions.length > 2 ? 'Keep All' : 'Keep Both', versions.join('\n\n'))}
      </Stack>
    </Problem>
  )
}

/** Beside a text that has versions, leads to the form that settles them. */
export function VersionsNotice({ onOpen }: { onOpen(): void }) {
  return (
    <Problem action={<SmallButton onClick={onOpen}>Choose What to Keep</SmallButton>}>
      This was written in two places at once.
    </Problem>
  )
}
