// Adding and removing pictures, for a trade and for a setup.
import { ActionIcon } from '@mantine/core'
import { IconTrash } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { LARGEST_SCREENSHOT, TOO_LARGE } from '#shared/journal/screenshots/calls.ts'
import { messageOf } from '#shared/platform/errors/errors.ts'
import { toastProblem } from '../../platform/ui/toasts.tsx'

/** Gives each file to `add`, and names those that were refused under the title `failure`. */
export function useAdding(
  failure: string,
  add: (bytes: Uint8Array<ArrayBuffer>, name: string) => Promise<unknown>,
) {
  return useMutation({
    async mutationFn(files: File[]) {
      const refusals: string[] = []
      for (const file of files) {
        try {
          if (file.size > LARGEST_SCREENSHOT) throw new Error(TOO_LARGE)
          await add(new Uint8Array(await file.arrayBuffer()), file.name.slice(0, 255))
        } catch (error) {
          refusals.push(`${file.name}: ${messageOf(error)}`)
        }
      }
      if (refusals.length > 0) toastProblem(failure, refusals.slice(0, 3).join(' '))
    },
  })
}

export function RemoveButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <ActionIcon variant="default" pos="absolute" top={6} right={6} aria-label={label} onClick={onClick}>
      <IconTrash size={15} />
    </ActionIcon>
  )
}
