import { Button, Group, Modal, Paper } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'

export interface ProposalProps {
  /** Under which the trader's changes to it are kept. */
  name: string
  saved: string | null
  onSaved(as: string): void
}

interface ProposalCardProps {
  title: string
  /** Once it is saved, the way to it. */
  saved?: { label: string; path: string }
  /** Where the trader checks it and saves it. */
  form(close: () => void): ReactNode
  children: ReactNode
}

export function ProposalCard({ title, saved, form, children }: ProposalCardProps) {
  const [isOpen, dialog] = useDisclosure()
  return (
    <Paper component="section" aria-label={title} withBorder p="sm">
      <Group justify="space-between" wrap="nowrap" mb={4}>
        <Strong>
          {title}
          <SmallPrint span ml="xs" fw={400}>
            {saved ? 'Saved' : 'Not saved'}
          </SmallPrint>
        </Strong>
        {saved ? (
          <LinkButton size="xs" to={saved.path}>
            {saved.label}
          </LinkButton>
        ) : (
          <Button size="xs" onClick={dialog.open}>
            Check and Save
          </Button>
        )}
      </Group>
      <div className="prose" dir="auto">
        {children}
      </div>
      {isOpen && (
        <Modal opened onClose={dialog.close} title={title} size={900}>
          {form(dialog.close)}
        </Modal>
      )}
    </Paper>
  )
}
