import { Button, Group, Loader, Paper, Stack, Tabs, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import type { Profile } from '../../src-shared/api/profile.ts'
import { PointsAndBadges } from '../rewards/PointsPage.tsx'
import { useAnswer, useClient } from '../shell/queries.ts'
import { Page } from '../ui/Page.tsx'
import { savesWith } from '../ui/savesWith.ts'
import { Failure } from '../ui/States.tsx'
import { toast, toastProblem } from '../ui/toasts.tsx'

function ProfileForm({ profile }: { profile: Profile }) {
  const call = useClient()
  const [typed, setTyped] = useState<string>()
  const displayName = typed ?? profile.displayName ?? ''
  const saving = useMutation({
    mutationFn: () => call('profile.update', { displayName }),
    onSuccess: () => toast('Profile updated successfully!', ''),
    onError: (error) => toastProblem('Failed to update profile', error.message),
  })
  return (
    <Paper component="form" withBorder p="lg" maw={560} {...savesWith(() => saving.mutate())}>
      <Stack>
        <TextInput
          label="Email"
          readOnly
          variant="filled"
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

export function ProfilePage() {
  const query = useAnswer('profile.get', {})
  return (
    <Page title="Profile" width={1100}>
      <Tabs defaultValue="profile" keepMounted={false}>
        <Tabs.List mb="md">
          <Tabs.Tab value="profile">Profile</Tabs.Tab>
          <Tabs.Tab value="points">Points & Badges</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="profile" keepMounted>
          <Stack>
            {query.error && <Failure query={query} failure="Failed to load profile" />}
            {query.data && <ProfileForm profile={query.data} />}
            {query.isPending && (
              <Group c="dimmed" gap="sm">
                <Loader size="sm" /> Loading profile...
              </Group>
            )}
          </Stack>
        </Tabs.Panel>
        <Tabs.Panel value="points">
          <PointsAndBadges />
        </Tabs.Panel>
      </Tabs>
    </Page>
  )
}
