import { Stack, Title } from '@mantine/core'
import type { ReactNode } from 'react'

/** One way to get bars. */
export function BarsSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack
      component="section"
      aria-label={title}
      gap={6}
      pt="sm"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Title order={3}>{title}</Title>
      {children}
    </Stack>
  )
}
