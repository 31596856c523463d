import { Button, Group } from '@mantine/core'
import { Link, useLocation } from 'react-router-dom'
import { useUser } from '../../platform/api/session.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'

/** For a journal with no account, or whose session has expired. The sign-in comes back to this page. */
export function SignInButtons({ onLeave }: { onLeave?: () => void }) {
  const { pathname, search } = useLocation()
  const user = useUser()
  const link = { state: { from: pathname + search, email: user?.email }, onClick: onLeave }
  return (
    <Group gap="xs" style={{ flexShrink: 0 }}>
      <Button component={Link} to="/login" {...link}>
        {user ? 'Sign In Again' : 'Sign In'}
      </Button>
      {!user && (
        <LinkButton to="/signup" {...link}>
          Create Account
        </LinkButton>
      )}
    </Group>
  )
}
