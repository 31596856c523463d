import { Button, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { LiveFigures } from '../journal/LiveFigures.tsx'
import { savesWith } from '../ui/savesWith.ts'
import type { useTradeEdit } from './useTradeEdit.ts'

interface EditFormProps {
  edit: ReturnType<typeof useTradeEdit>
  saveLabel: string
  children: ReactNode
}

export function EditForm({
  edit: { fields, save, cancel, isSaving, wasRestored, isStale },
  saveLabel,
  children,
}: EditFormProps) {
  return (
    <form {...savesWith(save)}>
      <Stack px="lg" pb="lg">
        {wasRestored && (
          <Text size="sm" c="var(--caution)">
            These are your unsaved changes from last time. Cancel discards them.
          </Text>
        )}
        {isStale && (
          <Text size="sm" c="var(--caution)">
            This trade has changed since you began. What you typed is kept: check it before you save.
          </Text>
        )}
        {children}
      </Stack>
      <Group className="form-foot" px="lg" py="sm" gap="xs" wrap="nowrap">
        <LiveFigures reading={fields.reading} currency={fields.currency} />
        <Button variant="default" onClick={cancel}>
          Cancel
        </Button>
        <Button type="submit" loading={isSaving}>
          {saveLabel}
        </Button>
      </Group>
    </form>
  )
}
