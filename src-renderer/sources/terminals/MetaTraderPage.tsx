import { Button } from '@mantine/core'
import { useInterval } from '@mantine/hooks'
import { refresh, useAnswer } from '../../platform/api/queries.ts'
import { openJournal, useScope } from '../../platform/api/scope.ts'
import { callOwn } from '../../platform/api/session.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { FeedList } from './FeedList.tsx'
import { FolderList } from './FolderList.tsx'
import { TerminalList } from './TerminalList.tsx'

/** No event tells of an exporter that has gone quiet, or that has just been compiled. */
const ASK_EVERY = 5000

function OwnCapture() {
  const query = useAnswer('terminals.status', {})
  useInterval(() => refresh(['terminal']), ASK_EVERY, { autoInvoke: true })
  return (
    <Loaded query={query} failure="Failed to load the capture" height={360}>
      {({ feeds, folders, now }) => (
        <>
          {feeds.length > 0 && <FeedList feeds={feeds} now={now} />}
          <TerminalList now={now} />
          <FolderList folders={folders} />
        </>
      )}
    </Loaded>
  )
}

export function MetaTraderPage() {
  const isOwn = useScope((scope) => scope.journal === 'own')
  const look = useAction('Failed to check', () => callOwn('terminals.look', {}))
  return (
    <Page
      title="MetaTrader"
      lead="Trades straight from the terminal on this computer, with no password and no cloud."
      width={1000}
      actions={
        isOwn && (
          <Button variant="default" {...look.buttonProps()}>
            Check Now
          </Button>
        )
      }
    >
      {isOwn ? (
        <OwnCapture />
      ) : (
        <EmptyPanel title="Real trades go to your own journal" text="The sample journal captures nothing.">
          <Button onClick={() => openJournal('own')}>Open My Journal</Button>
        </EmptyPanel>
      )}
    </Page>
  )
}
