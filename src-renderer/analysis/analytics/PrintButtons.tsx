import { Button } from '@mantine/core'
import { IconFileTypePdf, IconPrinter } from '@tabler/icons-react'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { useAction } from '../../platform/ui/useAction.ts'

/** A browser's print dialog can save a PDF, and the desktop app's cannot. */
export function PrintButtons({ fileName, disabled }: { fileName: string; disabled: boolean }) {
  const call = useClient()
  const savesPdf = useAnswer('desktop.about', {}).data?.savesPdf
  const saving = useAction('The PDF was not saved', () => call('desktop.savePdf', { fileName }))
  return (
    <>
      <Button leftSection={<IconPrinter size={16} />} disabled={disabled} onClick={() => print()}>
        {savesPdf ? 'Print' : 'Print or Save as PDF'}
      </Button>
      {savesPdf && (
        <Button
          variant="default"
          leftSection={<IconFileTypePdf size={16} />}
          disabled={disabled}
          {...saving.buttonProps()}
        >
          Save as PDF
        </Button>
      )}
    </>
  )
}
