import { Button, type ButtonProps } from '@mantine/core'
import { IconPlayerPlay } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import { replayPath } from './paths.ts'

export function ReplayButton({ of, ...button }: ButtonProps & { of: Parameters<typeof replayPath>[0] }) {
  return (
    <Button
      size="compact-sm"
      fz="xs"
      variant="default"
      component={Link}
      to={replayPath(of)}
      leftSection={<IconPlayerPlay size={13} />}
      {...button}
    >
      Replay
    </Button>
  )
}
