import { Group, Paper } from '@mantine/core'
import { useState } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { counted, listed } from '#shared/platform/text/words.ts'
import { where } from '#shared/journal/query/filter.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { ConfirmButton } from '../../platform/ui/Confirm.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { Pager } from '../../platform/ui/Pager.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { RestoreButton } from '../../platform/ui/TrashRow.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { DeletedMissed } from '../../discipline/missed/DeletedMissed.tsx'
import { DeletedAccount } from '../../journal/accounts/DeletedAccount.tsx'
import { RecoveredNotes } from '../../journal/trades/RecoveredNotes.tsx'
import { TradeSummary } from '../../journal/trades/TradeSummary.tsx'
import { offerUndo } from '../../journal/undo/undo.tsx'
import { LinkButton } from '../../platform/ui/Buttons.tsx'

const PAGE_SIZE = 10

export function TrashPage() {
  const call = useClient()
  const [page, setPage] = useState(1)

  const query = useAnswer('trades.page', { filter: where({ trashed: true }), page, pageSize: PAGE_SIZE })
  const total = query.data?.total ?? 0
  const accounts = useAnswer('accounts.deleted', {}).data ?? []
  const inAccounts = accounts.reduce((count, { trades }) => count + trades, 0)
  const missed = useAnswer('missed.list', { trashed: true }).data ?? []
  const isEmpty = total + accounts.length + missed.length === 0
  const restoring = useAction(
    'Failed to restore the trade',
    ({ id }: TradeView) => call('trades.restore', { id }),
    (change, trade) => offerUndo(call, change, 'Trade Restored', trade.instrument),
  )
  async function empty() {
    const { erased, restored } = await call('trades.emptyTrash', {})
    const kept =
      restored && `Restored instead, for a note or trade written since it was deleted: ${listed(restored)}.`
    toast(
      'Trash Emptied',
      `${counted(erased + missed.length, 'trade')} erased. ${kept ?? ''}`,
      kept ? 15_000 : undefined,
    )
  }
  return (
    <Page
      title="Trash"
      lead="Deleted trades and accounts. They count in no figure, and an import leaves a deleted trade here."
      width={900}
      actions={
        <ConfirmButton
          label="Empty Trash"
          button={{ disabled: isEmpty }}
          title="Empty Trash?"
          action="Erase"
          destructive
          failure="Failed to empty Trash"
          onConfirm={empty}
        >
          {accounts.length > 0 && `${counted(accounts.length, 'account')} and `}
          {counted(total + inAccounts + missed.length, 'trade')} will be erased from the journal, with any
          notes. Only a backup can bring the notes back.{' '}
          {total > 0 && 'Only the times and amounts of deleted trades stay, for your loss limits.'}
        </ConfirmButton>
      }
    >
      <RecoveredNotes />
      <Loaded query={query} failure="Failed to fetch trades" height={200}>
        {(answer) => (
          <Paper withBorder className="divided">
            {accounts.map((account) => (
              <DeletedAccount key={account.id} account={account} />
            ))}
            {missed.map((one) => (
              <DeletedMissed key={one.id} missed={one} />
            ))}
            {answer.trades.map((trade) => (
              <Group key={trade.id} p="sm" wrap="nowrap" gap="lg">
                <TradeSummary trade={trade} />
                <RestoreButton name={trade.instrument} onClick={() => restoring.mutate(trade)} />
              </Group>
            ))}
            {total > PAGE_SIZE && (
              <Pager page={answer.page} pageSize={PAGE_SIZE} total={total} onPage={setPage} />
            )}
            {isEmpty && (
              <Empty title="Trash is empty">
                <LinkButton to="/trades">Back to Trades</LinkButton>
              </Empty>
            )}
          </Paper>
        )}
      </Loaded>
    </Page>
  )
}
