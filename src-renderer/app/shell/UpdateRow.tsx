import { Button, Progress } from '@mantine/core'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useRestart, useUpdate } from './useUpdate.ts'

/** Offers an update without interrupting: no dialog, no toast and no change of focus. */
export function UpdateRow() {
  const update = useUpdate((held) => held.update)
  const restart = useRestart()
  if (update?.stage === 'ready')
    return (
      <Button
        size="xs"
        variant="light"
        title={`Version ${update.version} is ready`}
        {...restart.buttonProps()}
      >
        Restart to Update
      </Button>
    )
  if (update?.stage !== 'downloading') return null
  return (
    <div>
      <SmallPrint>
        Downloading {update.version}: {update.percent}%
      </SmallPrint>
      <Progress aria-label="Update progress" size="xs" mt={4} value={update.percent} />
    </div>
  )
}
