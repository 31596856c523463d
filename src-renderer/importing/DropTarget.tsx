import { Center, Overlay, Paper, Text } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { useState } from 'react'
import { importFiles } from './importFlow.ts'

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false

/** The whole window takes a dropped file. */
export function DropTarget() {
  // Entering a child comes before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0)
  useWindowEvent('dragenter', (event) => carriesFiles(event) && setDepth((count) => count + 1))
  useWindowEvent('dragleave', (event) => carriesFiles(event) && setDepth((count) => Math.max(0, count - 1)))
  useWindowEvent('dragover', (event) => carriesFiles(event) && event.preventDefault())
  useWindowEvent('drop', (event) => {
    if (!carriesFiles(event)) return
    event.preventDefault()
    setDepth(0)
    importFiles([...(event.dataTransfer?.files ?? [])])
  })
  if (depth === 0) return null
  return (
    <Overlay fixed zIndex={1000} backgroundOpacity={0.45} style={{ pointerEvents: 'none' }}>
      <Center h="100%">
        <Paper px={48} py={32} style={{ border: '2px dashed var(--accent)' }}>
          <Text fw={650} fz="lg">
            Drop to import
          </Text>
        </Paper>
      </Center>
    </Overlay>
  )
}
