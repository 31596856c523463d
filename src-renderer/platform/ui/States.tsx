import { Alert, Group, Paper, Skeleton, Stack, Text } from '@mantine/core'
import { IconAlertTriangle } from '@tabler/icons-react'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { SmallButton } from './Buttons.tsx'
import { Hint } from './Texts.tsx'

interface ProblemProps {
  title?: string
  /** A button that stands beside the text. */
  action?: ReactNode
  children: ReactNode
}

export function Problem({ title, action, children }: ProblemProps) {
  return (
    <Alert
      bg="color-mix(in srgb, var(--caution) 11%, transparent)"
      title={title}
      icon={<IconAlertTriangle size={18} />}
      styles={{ title: { color: 'var(--caution)' }, icon: { color: 'var(--caution)' } }}
    >
      {action ? (
        <Group justify="space-between">
          {children}
          {action}
        </Group>
      ) : (
        children
      )}
    </Alert>
  )
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>
  /** Goes before the cause: `Failed to fetch trades`. */
  failure: string
  /** Held while loading, so that nothing jumps. */
  height: number
  children?: (data: Data) => ReactNode
}

export function Failure({ query, failure }: Pick<LoadedProps<unknown>, 'query' | 'failure'>) {
  return (
    <Problem
      action={<SmallButton onClick={() => query.refetch()}>Try Again</SmallButton>}
    >{`${failure}: ${query.error?.message}`}</Problem>
  )
}

/** Figures that could not be refreshed are never left on screen as if they were current. */
export function Loaded<Data>({ query, failure, height, children }: LoadedProps<Data>) {
  if (query.error) return <Failure query={query} failure={failure} />
  return query.data === undefined ? (
    <Skeleton height={height} radius="md" aria-busy />
  ) : (
    children?.(query.data)
  )
}

export function Empty({ title, text, children }: { title: string; text?: string; children?: ReactNode }) {
  return (
    <Stack align="center" ta="center" py={48} gap={4}>
      <Text fw={600}>{title}</Text>
      {text && <Hint maw={420}>{text}</Hint>}
      {children && (
        <Group mt="sm" gap="xs" justify="center">
          {children}
        </Group>
      )}
    </Stack>
  )
}

/** The same in a frame, where it stands in place of a panel. */
export function EmptyPanel(empty: Parameters<typeof Empty>[0]) {
  return (
    <Paper withBorder px="md">
      <Empty {...empty} />
    </Paper>
  )
}
