import { Anchor, Stack, Text, Title } from '@mantine/core'
import { Link } from 'react-router-dom'

export function NotFound() {
  return (
    <Stack align="center" py={120} gap="xs">
      <Title fz={48}>404</Title>
      <Text c="dimmed">Oops! Page not found</Text>
      <Anchor component={Link} to="/">
        Return to Home
      </Anchor>
    </Stack>
  )
}
