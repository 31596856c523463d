import { SimpleGrid, Stack, Tabs } from '@mantine/core'
import { SignInButtons } from '../../online/session/SignInButtons.tsx'
import { PointsAndBadges } from '../../discipline/rewards/PointsPage.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { useUser } from '../../platform/api/session.ts'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { Waiting } from '../../platform/ui/Waiting.tsx'
import { AccountPanel } from '../../online/profile/AccountPanel.tsx'
import { ProfileForm } from '../../online/profile/ProfileForm.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'

function SignInOffer() {
  return (
    <Panel title="Account">
      <Hint mb="sm">
        This journal has no account. A free one syncs it to your other computers and puts you on the
        leaderboard. You are asked before anything is sent.
      </Hint>
      <SignInButtons />
    </Panel>
  )
}

export function ProfilePage() {
  const query = useAnswer('profile.get', {})
  const user = useUser()
  return (
    <Page title="Profile" width={1100}>
      <Tabs defaultValue="profile" keepMounted={false}>
        <Tabs.List mb="md">
          <Tabs.Tab value="profile">Profile</Tabs.Tab>
          <Tabs.Tab value="points">Points & Badges</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="profile" keepMounted>
          <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
            <Stack>
              {query.error && <Failure query={query} failure="Failed to load profile" />}
              {query.data && <ProfileForm profile={query.data} />}
              {query.isPending && <Waiting>Loading profile...</Waiting>}
            </Stack>
            {user ? <AccountPanel user={user} /> : <SignInOffer />}
          </SimpleGrid>
        </Tabs.Panel>
        <Tabs.Panel value="points">
          <PointsAndBadges />
        </Tabs.Panel>
      </Tabs>
    </Page>
  )
}
