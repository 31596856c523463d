import { Button, Group, Modal, Progress, Stack, Text } from '@mantine/core'
import { useEffect, useEffectEvent, useState } from 'react'
import { describeImported } from '#shared/sources/prices/describeBars.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { Strong } from '../../platform/ui/Texts.tsx'
import { BarQuestionForm } from './BarQuestionForm.tsx'
import { closeBarFiles, useBarFiles } from './droppedBars.ts'
import { useBarImport } from './useBarImport.ts'

function BarFile({ file, isDue, onRead }: { file: File; isDue: boolean; onRead(): void }) {
  const { importing, done } = useBarImport(file)
  const { data, error, isIdle, isPending } = importing
  const begin = useEffectEvent(() => isIdle && importing.mutate({}, { onSettled: onRead }))
  useEffect(() => {
    if (isDue) begin()
  }, [isDue])
  return (
    <Stack component="li" aria-label={file.name} gap={6} py="sm">
      <Strong className="prose">{isolated(file.name)}</Strong>
      {(isIdle || isPending) && <Progress value={done} aria-label="Importing bars" />}
      {error && <Problem>{error.message}</Problem>}
      {data && 'question' in data && <BarQuestionForm question={data.question} onAnswer={importing.mutate} />}
      {data && 'bars' in data && (
        <Text component="output" size="sm" className="prose">
          {describeImported(data)}
        </Text>
      )}
    </Stack>
  )
}

/** Files are read one after another. One that raises a question does not hold up the next. */
export default function BarFilesDialog() {
  const files = useBarFiles((state) => state.files)
  const [read, setRead] = useState(0)
  return (
    <Modal opened onClose={closeBarFiles} title="Import Price Bars" size={600} zIndex={260}>
      <ul className="divided">
        {files.map((file, index) => (
          // oxlint-disable-next-line react/no-array-index-key -- files are only added, and two can share a name
          <BarFile key={index} file={file} isDue={index <= read} onRead={() => setRead(index + 1)} />
        ))}
      </ul>
      <Group justify="flex-end" mt="xs">
        <Button variant="default" data-autofocus onClick={closeBarFiles}>
          {read < files.length ? 'Cancel' : 'Close'}
        </Button>
      </Group>
    </Modal>
  )
}
