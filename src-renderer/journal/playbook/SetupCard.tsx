import { Group, Stack, Text } from '@mantine/core'
import { IconPointFilled } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import type { Setup } from '#shared/journal/playbook/setup.ts'
import { formatCount, sameLabel } from '#shared/platform/text/words.ts'
import { where } from '#shared/journal/query/filter.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { QuietButton, SmallButton } from '../../platform/ui/Buttons.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { NoteView } from '../richText/NoteView.tsx'
import { VersionsNotice } from '../../platform/ui/Versions.tsx'
import { useScopeFilter } from '../filter/useFilter.ts'

export function SetupCard({
  setup,
  onEdit,
  children,
}: {
  setup: Setup
  onEdit(): void
  children: ReactNode
}) {
  const { id, name, description, rules, retired } = setup
  const call = useClient()
  const filter = [...useScopeFilter(), ...where({ setup: name })]
  const counts = useAnswer('playbook.ruleCounts', { filter }).data
  const retiring = useAction('Failed to change the setup', () =>
    call('playbook.retire', { id, retired: !retired }),
  )
  function record(text: string): string {
    const { kept = 0, broken = 0 } = counts?.find(({ rule }) => sameLabel(rule, text)) ?? {}
    return kept + broken > 0 ? `kept ${formatCount(kept)} of ${formatCount(kept + broken)}` : ''
  }
  return (
    <Panel
      title={name}
      actions={
        <>
          <QuietButton size="xs" onClick={() => retiring.mutate()}>
            {retired ? 'Bring Back' : 'Retire'}
          </QuietButton>
          <SmallButton onClick={onEdit}>Edit</SmallButton>
        </>
      }
    >
      <Stack gap="sm">
        {description && <NoteView text={description} c="dimmed" />}
        {setup.rivals && <VersionsNotice onOpen={onEdit} />}
        {children}
        <ul className="divided">
          {rules.map(({ id: rule, text }) => (
            <Group key={rule} component="li" gap="xs" py={6} wrap="nowrap">
              <IconPointFilled size={15} color="var(--mantine-color-dimmed)" style={{ flexShrink: 0 }} />
              <Text size="sm" flex={1} className="prose" dir="auto">
                {text}
              </Text>
              <SmallPrint className="figure">{record(text)}</SmallPrint>
            </Group>
          ))}
        </ul>
      </Stack>
    </Panel>
  )
}
