import { Button } from '@mantine/core'
import { useState } from 'react'
import { Link, useSearchParams } from 'react-router-dom'
import { isDay } from '#shared/platform/records/values.ts'
import { useFilter } from '../../journal/filter/useFilter.ts'
import { useFirstAnswer } from '../../platform/api/queries.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { DayReplay } from './DayReplay.tsx'
import { TradeReplay } from './TradeReplay.tsx'

function BlindReplay() {
  const [passed, setPassed] = useState<string[]>([])
  const query = useFirstAnswer('replay.ungraded', { filter: useFilter(), passed })
  const id = query.data
  if (id) return <TradeReplay key={id} id={id} onNext={() => setPassed([...passed, id])} />
  return (
    <Page title="Blind Replay">
      <Loaded query={query} failure="Failed to fetch trades" height={420}>
        {() => (
          <EmptyPanel
            title={passed.length > 0 ? 'You have reached the end' : 'No entry to grade'}
            text="Closed trades wait here if they have price bars and no entry grade. In Analytics, group by Entry Grade to see whether your good entries pay."
          >
            <LinkButton to="/review">To Review</LinkButton>
            <Button component={Link} to="/analytics?tab=explore">
              Open Analytics
            </Button>
          </EmptyPanel>
        )}
      </Loaded>
    </Page>
  )
}

/** Of a trade or a day. With neither, it goes blind through the filter's ungraded trades. */
export function ReplayPage() {
  const [address] = useSearchParams()
  const [trade, day] = [address.get('trade'), address.get('day')]
  if (trade) return <TradeReplay key={trade} id={trade} />
  return isDay(day) ? <DayReplay key={day} day={day} /> : <BlindReplay />
}
