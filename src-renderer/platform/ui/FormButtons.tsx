import { Button, Group, type ButtonProps } from '@mantine/core'
import { Problem } from './States.tsx'

interface FormButtonsProps extends ButtonProps {
  saving?: { isPending: boolean; error: Error | null }
  /** The title over the cause, if saving fails. */
  failure?: string
  onCancel(): void
}

/** The last row of a dialog's form. Any other props are for the button that submits it. */
export function FormButtons({ saving, failure, onCancel, ...submit }: FormButtonsProps) {
  return (
    <>
      {saving?.error && <Problem title={failure}>{saving.error.message}</Problem>}
      <Group justify="flex-end" gap="xs" mt="xs">
        <Button variant="default" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" loading={saving?.isPending} {...submit} />
      </Group>
    </>
  )
}
