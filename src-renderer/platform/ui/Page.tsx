import { Group, Paper, Stack, Title, type PaperProps } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { Hint } from './Texts.tsx'

/** `windowTitle` is for a heading that does not name the screen. */
type Heading = { title: string; windowTitle?: string } | { title: ReactNode; windowTitle: string }

type PageProps = Heading & {
  lead?: ReactNode
  actions?: ReactNode
  width?: number
  className?: string
  children: ReactNode
}

const WIDEST = 1500

/** A narrow page starts where the widest does, so that the title stays put from screen to screen. */
export function Page({ title, windowTitle, lead, actions, width = WIDEST, className, children }: PageProps) {
  useDocumentTitle(`${windowTitle ?? title} · Pipbook`)
  return (
    <Stack
      className={className}
      maw={width}
      gap="md"
      style={{ marginLeft: `max(0px, (100% - ${WIDEST}px) / 2)` }}
    >
      <Group justify="space-between" align="flex-start">
        <div style={{ flex: lead ? '1 1 300px' : 'auto', minWidth: 0 }}>
          <Title>{title}</Title>
          {lead && (
            <Hint mt={2} style={{ overflowWrap: 'anywhere' }}>
              {lead}
            </Hint>
          )}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  )
}

interface PanelProps extends PaperProps {
  title: string
  actions?: ReactNode
  children: ReactNode
}

export function Panel({ title, actions, children, ...paper }: PanelProps) {
  return (
    <Paper component="section" aria-label={title} withBorder p="md" miw={0} {...paper}>
      <Group justify="space-between" mb="sm" mih={30}>
        <Title order={2}>{title}</Title>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Paper>
  )
}
