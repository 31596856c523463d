import { useDisclosure } from '@mantine/hooks'
import { IconShare2 } from '@tabler/icons-react'
import { lazy, Suspense } from 'react'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import type { Shared } from './ShareDialog.tsx'

const ShareDialog = lazy(() => import('./ShareDialog.tsx'))

export function ShareButton({ subject, size = 30 }: { subject: Shared; size?: number }) {
  const [opened, dialog] = useDisclosure()
  return (
    <>
      <IconButton label={`Share the ${subject.kind}`} Icon={IconShare2} size={size} onClick={dialog.open} />
      <Suspense>{opened && <ShareDialog subject={subject} onClose={dialog.close} />}</Suspense>
    </>
  )
}
