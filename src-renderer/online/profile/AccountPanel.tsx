import { Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { User } from '#shared/platform/api/session.ts'
import { signOut } from '../session/signOut.ts'
import { LeaderboardSwitch } from './LeaderboardSwitch.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { ChangePasswordDialog } from './ChangePasswordDialog.tsx'
import { DeleteAccountDialog } from './DeleteAccountDialog.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { DialogButton, SmallButton } from '../../platform/ui/Buttons.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { CorrectEmailDialog } from './CorrectEmailDialog.tsx'

function Setting({ name, text, children }: { name: string; text: string; children: ReactNode }) {
  return (
    <Group py="sm" wrap="nowrap" justify="space-between">
      <div>
        <Text size="sm" fw={500}>
          {name}
        </Text>
        <SmallPrint>{text}</SmallPrint>
      </div>
      <div style={{ flexShrink: 0 }}>{children}</div>
    </Group>
  )
}

export function AccountPanel({ user }: { user: User }) {
  const isConfirmed = useAnswer('session.isEmailConfirmed', {}).data
  return (
    <Panel title="Account" pb={4}>
      <div className="divided">
        <Setting name="Leaderboard" text="Other traders see your handle, level and points, and nothing else.">
          <LeaderboardSwitch user={user} />
        </Setting>
        {isConfirmed === false && (
          <Setting name="Address" text="It has not been confirmed, so a mistyped one can be corrected.">
            <DialogButton label="Correct Email">
              {(close) => <CorrectEmailDialog email={user.email} onClose={close} />}
            </DialogButton>
          </Setting>
        )}
        <Setting name="Password" text="Your other computers will ask for the new one.">
          <DialogButton label="Change Password">
            {(close) => <ChangePasswordDialog onClose={close} />}
          </DialogButton>
        </Setting>
        <Setting name="Sessions" text="Stops sync on every computer until it signs in again.">
          <SmallButton onClick={() => signOut({ everywhere: true })}>Sign Out Everywhere</SmallButton>
        </Setting>
        <Setting name="Delete account" text="Erases the server's copy. The journal stays on this computer.">
          <DialogButton label="Delete Account" c="var(--loss)">
            {(close) => <DeleteAccountDialog email={user.email} onClose={close} />}
          </DialogButton>
        </Setting>
      </div>
    </Panel>
  )
}
