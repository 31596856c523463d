import { ActionIcon, Group, Stack, Tooltip } from '@mantine/core'
import { IconLogout, IconSettings } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import { signOut } from '../../online/session/signOut.ts'
import { useDisplayName } from '../../online/profile/useDisplayName.ts'
import { SyncRow } from '../../online/sync/SyncIndicator.tsx'
import { useScope } from '../../platform/api/scope.ts'
import { useUser } from '../../platform/api/session.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { UpdateRow } from './UpdateRow.tsx'

export function SidebarFoot({ inSettings, onLeave }: { inSettings: boolean; onLeave?: () => void }) {
  const user = useUser()
  const name = useDisplayName()
  const sample = useScope((scope) => scope.journal === 'sample')
  function leave() {
    onLeave?.()
    void signOut()
  }
  return (
    <Stack p="sm" gap={6} style={{ borderTop: '1px solid var(--line)' }}>
      <UpdateRow />
      <SyncRow onOpen={onLeave} />
      <Group pl="sm" gap={0} wrap="nowrap">
        <div style={{ flex: 1, minWidth: 0 }}>
          <Strong truncate>
            <bdi>{name ?? 'User'}</bdi>
          </Strong>
          <SmallPrint truncate title={user?.email}>
            {sample ? 'Viewing sample data' : (user?.email ?? 'On this computer')}
          </SmallPrint>
        </div>
        <Tooltip label="Settings">
          <ActionIcon
            component={Link}
            to="/settings"
            size="lg"
            aria-label="Settings"
            onClick={onLeave}
            {...(inSettings
              ? { variant: 'light', 'aria-current': 'page' }
              : { variant: 'subtle', color: 'gray', c: 'dimmed' })}
          >
            <IconSettings size={18} />
          </ActionIcon>
        </Tooltip>
        {user && (
          <Tooltip label="Sign Out">
            <QuietIconButton size="lg" label="Sign Out" onClick={leave} Icon={IconLogout} />
          </Tooltip>
        )}
      </Group>
    </Stack>
  )
}
