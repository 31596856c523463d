import { Group, Stack } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { ReactNode } from 'react'
import type { OwnField } from '#shared/journal/ownFields/definition.ts'
import { useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { FieldDialog } from './FieldDialog.tsx'
import { SHARING_NAMES, TYPE_NAMES } from './words.ts'

interface OwnFieldPanelProps {
  id: string
  label: string
  own: OwnField
  children: ReactNode
}

export function OwnFieldPanel({ id, label, own, children }: OwnFieldPanelProps) {
  const call = useClient()
  const [isEditing, dialog] = useDisclosure()
  const retiring = useAction('Failed to change the field', () =>
    call('ownFields.update', { id, retired: !own.retired }),
  )
  return (
    <Panel
      title={label}
      actions={
        <>
          <SmallButton onClick={dialog.open}>Edit Field</SmallButton>
          <SmallButton disabled={retiring.isPending} onClick={() => retiring.mutate()}>
            {own.retired ? 'Bring Field Back' : 'Retire Field'}
          </SmallButton>
        </>
      }
    >
      <Stack>
        <Group gap={32}>
          <Figure label="Type" size={14}>
            {TYPE_NAMES[own.type]}
          </Figure>
          <Figure label="Who sees it" size={14}>
            {SHARING_NAMES[own.sharing]}
          </Figure>
        </Group>
        {own.retired && <Hint>Retired: it shows only on the trades that have a value.</Hint>}
        {children}
      </Stack>
      {isEditing && <FieldDialog field={{ ...own, id, name: label }} onClose={dialog.close} />}
    </Panel>
  )
}
