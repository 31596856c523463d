import { Center, Overlay, Paper, Text } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { lazy, Suspense, useState } from 'react'
import { useDropTaker } from '../../platform/ui/useDrop.ts'
import { importFiles, useImportFlow } from '../../sources/importing/importFlow.ts'
import { withoutCalendars } from '../../sources/news/droppedCalendars.ts'
import { useBarFiles, withoutBarFiles } from '../../sources/prices/droppedBars.ts'

const BarFilesDialog = lazy(() => import('../../sources/prices/BarFilesDialog.tsx'))

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false

const IMPORTING = { label: 'Drop to import', take: importFiles }

/** A file dropped anywhere in the window is imported, unless the screen takes it with `useDrop`. Bars and news always are. */
export function DropTarget() {
  const taker = useDropTaker((state) => state.taker) ?? IMPORTING
  const { label, take } = useImportFlow((flow) => flow.step !== undefined) ? IMPORTING : taker
  // Counted, because a child's dragenter fires before its parent's dragleave.
  const [depth, setDepth] = useState(0)
  useWindowEvent('dragenter', (event) => {
    if (!carriesFiles(event)) return
    setDepth((count) => count + 1)
  })
  useWindowEvent('dragleave', (event) => carriesFiles(event) && setDepth((count) => Math.max(0, count - 1)))
  useWindowEvent('dragover', (event) => carriesFiles(event) && event.preventDefault())
  useWindowEvent('drop', (event) => {
    if (!carriesFiles(event)) return
    event.preventDefault()
    setDepth(0)
    void withoutCalendars([...(event.dataTransfer?.files ?? [])])
      .then(withoutBarFiles)
      .then((others) => others.length > 0 && take(others))
  })
  const hasBarFiles = useBarFiles(({ files }) => files.length > 0)
  return (
    <>
      <Suspense>{hasBarFiles && <BarFilesDialog />}</Suspense>
      {depth > 0 && <DropHint label={label} />}
    </>
  )
}

function DropHint({ label }: { label: string }) {
  return (
    <Overlay fixed zIndex={1000} backgroundOpacity={0.45} style={{ pointerEvents: 'none' }}>
      <Center h="100%">
        <Paper px={48} py={32} style={{ border: '2px dashed var(--accent)' }}>
          <Text fw={650} fz="lg">
            {label}
          </Text>
        </Paper>
      </Center>
    </Overlay>
  )
}
