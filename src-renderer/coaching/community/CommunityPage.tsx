import { SimpleGrid } from '@mantine/core'
import type { User } from '#shared/platform/api/session.ts'
import type { Leaderboard } from '#shared/coaching/community/leaderboard.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { SignInButtons } from '../../online/session/SignInButtons.tsx'
import { useUser } from '../../platform/api/session.ts'
import { Unknown } from '../../journal/figures/Figures.tsx'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { StatCard } from '../../platform/ui/StatCard.tsx'
import { Empty, EmptyPanel, Failure } from '../../platform/ui/States.tsx'
import { Waiting } from '../../platform/ui/Waiting.tsx'
import { LastCopy } from './LastCopy.tsx'
import { LeaderboardSwitch } from '../../online/profile/LeaderboardSwitch.tsx'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { Standings } from './Standings.tsx'
import { useLeaderboard } from './useLeaderboard.ts'

function Totals({ totalTraders, activeThisWeek, topScore, own, isHeld }: Leaderboard) {
  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }}>
      <StatCard label="Total Traders" explanation="Traders on this server, less those who have opted out.">
        {formatCount(totalTraders)}
      </StatCard>
      <StatCard label="Active This Week" explanation="Those who earned points in the last seven days.">
        {formatCount(activeThisWeek)}
      </StatCard>
      <StatCard label="Top Score" explanation="The most points that any trader has.">
        {formatCount(topScore)}
      </StatCard>
      <StatCard
        label="Your Rank"
        explanation="By the points that the server has counted. Equal points share a rank."
        detail={own ? undefined : isHeld ? 'Hidden since the server was restored' : 'You have opted out'}
      >
        {own ? `#${formatCount(own.rank)}` : <Unknown />}
      </StatCard>
    </SimpleGrid>
  )
}

function Community({ user }: { user: User }) {
  const query = useLeaderboard()
  if (query.error) return <Failure query={query} failure="The leaderboard is out of reach" />
  if (!query.data) return <Waiting>Loading community data...</Waiting>
  const { staleBecause, fetchedAt, ...board } = query.data
  return (
    <>
      {staleBecause && <LastCopy fetchedAt={fetchedAt} cause={staleBecause} />}
      <Totals {...board} />
      <Panel title="Leaderboard" actions={<LeaderboardSwitch user={user} isHeld={board.isHeld} />}>
        {board.leaders.length > 0 ? (
          <Standings leaders={board.leaders} own={board.own} />
        ) : (
          <Empty title="No leaderboard data available yet" text="Notes, reviews and reflections earn points.">
            <LinkButton to="/points">How to Earn Points</LinkButton>
          </Empty>
        )}
      </Panel>
    </>
  )
}

export function CommunityPage() {
  const user = useUser()
  return (
    <Page
      title="Community"
      lead="Points reward the habit of journaling, never volume or profit."
      width={1000}
    >
      {user ? (
        <Community user={user} />
      ) : (
        <EmptyPanel
          title="The leaderboard needs an account"
          text="It shows only a handle, a level and points, never a trade or a result. You can opt out at any time."
        >
          <SignInButtons />
        </EmptyPanel>
      )}
    </Page>
  )
}
