import { Button, Stack, Text, Title } from '@mantine/core'

/** `cause` is a sentence from the core, where it gave one. */
export function ErrorScreen({ cause }: { cause?: string }) {
  return (
    <Stack component="main" h="100vh" maw={480} mx="auto" p="md" align="center" justify="center" ta="center">
      <Title>Something went wrong</Title>
      <Text c="dimmed">{cause ?? 'We encountered an unexpected error. Please try refreshing the page.'}</Text>
      <Button onClick={() => location.reload()}>Refresh Page</Button>
    </Stack>
  )
}
