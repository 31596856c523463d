import { Button, Stack } from '@mantine/core'
import { useState } from 'react'
import { UNMATCHED_PAGE_SIZE } from '#shared/journal/twins/calls.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { Pager } from '../../platform/ui/Pager.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { useUndoKey } from '../undo/undo.tsx'
import { UnmatchedRow } from './UnmatchedRow.tsx'
import { useDecision } from './useDecision.ts'

function AllAtOnce() {
  const { likely = 0, notCounted = 0 } = useAnswer('twins.counts', {}).data ?? {}
  const { decide, isSaving } = useDecision('Unmatched trades')
  return (
    <>
      {notCounted > 1 && (
        <Button
          variant="default"
          disabled={isSaving}
          onClick={() => decide('Trades Counted', (call) => call('twins.count', {}))}
        >
          Count All {formatCount(notCounted)}
        </Button>
      )}
      {likely > 1 && (
        <Button
          disabled={isSaving}
          onClick={() => decide('Trades Matched', (call) => call('twins.matchLikely', {}))}
        >
          Match All {formatCount(likely)} Pairs
        </Button>
      )}
    </>
  )
}

export function UnmatchedPage() {
  const [page, setPage] = useState(1)
  const query = useAnswer('twins.unmatched', { page })
  useUndoKey()
  return (
    <Page
      title="Unmatched Trades"
      lead="On the days that a broker's statement covers, only the broker's money counts."
      width={900}
      actions={<AllAtOnce />}
    >
      <Loaded query={query} failure="Failed to fetch trades" height={200}>
        {({ trades, total, page: shown }) => (
          <Stack gap="sm">
            {trades.map((one) => (
              <UnmatchedRow key={one.trade.id} {...one} />
            ))}
            {total > UNMATCHED_PAGE_SIZE && (
              <Pager page={shown} pageSize={UNMATCHED_PAGE_SIZE} total={total} onPage={setPage} />
            )}
            {total === 0 && (
              <EmptyPanel
                title="No unmatched trades"
                text="A trade of yours that the broker's statement does not list would wait here."
              >
                <LinkButton to="/trades">Back to Trades</LinkButton>
              </EmptyPanel>
            )}
          </Stack>
        )}
      </Loaded>
    </Page>
  )
}
