import { Stack, Tabs } from '@mantine/core'
import { Navigate, useNavigate, useParams } from 'react-router-dom'
import type { Mentee } from '#shared/coaching/humanMentors/protocol.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useScope } from '../../platform/api/scope.ts'
import { useUser } from '../../platform/api/session.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { CommentsTab } from './CommentsTab.tsx'
import { menteePath, MENTORS_PATH, TABS } from './paths.ts'
import { useFromServer } from './queries.ts'
import { ReviewsTab } from './ReviewsTab.tsx'
import { NewMark } from './Said.tsx'
import { SharedTradeSheet } from './SharedTradeSheet.tsx'
import { TradesTab } from './TradesTab.tsx'
import { usePlace } from './usePlace.ts'
import { WeeksTab } from './WeeksTab.tsx'
import { describeMentee, nameOf } from './words.ts'

const PANELS = {
  trades: { label: 'Trades', Tab: TradesTab },
  weeks: { label: 'Weeks', Tab: WeeksTab },
  reviews: { label: 'Blind Reviews', Tab: ReviewsTab },
  comments: { label: 'Comments', Tab: CommentsTab },
}

const NOT_ACTIVE = {
  invited: 'You have not accepted this invitation yet',
  paused: 'This mentorship is paused until you both have a plan with mentors',
  ended: 'This mentorship has ended',
}

const tabNamed = (name: string | null | undefined) => TABS.find((one) => one === name) ?? 'trades'

function Journal({ mentee }: { mentee: Mentee }) {
  const navigate = useNavigate()
  const { place } = usePlace()
  const tab = tabNamed(place.tab)
  const { Tab } = PANELS[tab]
  const { id, reviewsWaiting } = mentee
  return (
    <Page title={`${nameOf(mentee)}'s Journal`} lead={`Read-only · ${describeMentee(mentee)}`}>
      <Tabs value={tab} onChange={(next) => navigate(menteePath(id, tabNamed(next)))}>
        <Tabs.List mb="md">
          {TABS.map((name) => (
            <Tabs.Tab
              key={name}
              value={name}
              rightSection={name === 'reviews' && reviewsWaiting > 0 && <NewMark>{reviewsWaiting}</NewMark>}
            >
              {PANELS[name].label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={tab}>
          <Stack>
            {reviewsWaiting > 0 && tab !== 'reviews' && (
              <Hint>
                Until you grade {counted(reviewsWaiting, 'blind review')}, whatever could give the outcome
                away is left out here.
              </Hint>
            )}
            {place.trade ? (
              <SharedTradeSheet key={place.trade} mentee={mentee} trade={place.trade} />
            ) : (
              <Tab mentee={mentee} />
            )}
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  )
}

/** A mentee's journal, as their mentor reads it. Once the server stops listing the mentee, all of it leaves the screen. */
export function MenteePage() {
  const { mentorship } = useParams()
  const isSample = useScope((scope) => scope.journal === 'sample')
  const canAsk = useUser() !== null && !isSample
  const query = useFromServer('mentoring.refresh', {}, canAsk)
  if (!canAsk) return <Navigate to={MENTORS_PATH} replace />

  const mentee = query.error ? undefined : query.data?.find(({ id }) => id === mentorship)
  if (mentee?.status === 'active') return <Journal key={mentee.id} mentee={mentee} />
  const reason = NOT_ACTIVE[mentee?.status ?? 'ended']
  return (
    <Page title="Mentee's Journal" width={1000}>
      <Loaded query={query} failure="A mentee's journal needs the server" height={420}>
        {() => (
          <EmptyPanel title={reason} text="Nothing of this journal is on this computer.">
            <LinkButton to={MENTORS_PATH}>Back to Mentors</LinkButton>
          </EmptyPanel>
        )}
      </Loaded>
    </Page>
  )
}
