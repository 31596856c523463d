import type { ButtonProps } from '@mantine/core'
import { IconPlayerPlay } from '@tabler/icons-react'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { replayPath } from './paths.ts'

export function ReplayButton({ of, ...button }: ButtonProps & { of: Parameters<typeof replayPath>[0] }) {
  return (
    <LinkButton
      size="compact-sm"
      fz="xs"
      to={replayPath(of)}
      leftSection={<IconPlayerPlay size={13} />}
      {...button}
    >
      Replay
    </LinkButton>
  )
}
