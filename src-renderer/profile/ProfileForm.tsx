import { Button, Paper, Stack, TextInput } from '@mantine/core'
import { useState } from 'react'
import { handleSchema } from '../../src-shared/access/credentials.ts'

import type { Profile } from '../../src-shared/api/profile.ts'
import { useClient } from '../shell/queries.ts'
import { callOwn, showSession, useUser } from '../shell/session.ts'
import { savesWith } from '../ui/savesWith.ts'
import { toast } from '../ui/toasts.tsx'
import { useAction } from '../ui/useAction.ts'

/** With an account, the display name is its handle. */
export function ProfileForm({ profile }: { profile: Profile }) {
  const call = useClient()
  const user = useUser()
  const [typed, setTyped] = useState<string>()
  const displayName = typed ?? user?.handle ?? profile.displayName ?? ''
  const saving = useAction(
    'Failed to update profile',
    async () => {
      if (!user) return void (await call('profile.update', { displayName }))
      const { error } = handleSchema.safeParse(displayName)
      if (error) throw new Error(error.issues[0]?.message)
      showSession(await callOwn('session.updateUser', { handle: displayName }))
    },
    () => toast('Profile updated successfully!', ''),
  )
  return (
    <Paper component="form" withBorder p="md" {...savesWith(() => saving.mutate())}>
      <Stack>
        <TextInput
          label="Email"
          readOnly
          variant="filled"
          value={user?.email ?? ''}
          placeholder="None: this journal is kept on this computer"
          description="Email cannot be changed from this page"
        />
        <TextInput
          label="Display Name"
          description="This is how your name will appear in the app"
          maxLength={40}
          dir="auto"
          value={displayName}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" w="max-content" disabled={saving.isPending}>
          {saving.isPending ? 'Saving...' : 'Save Changes'}
        </Button>
      </Stack>
    </Paper>
  )
}
