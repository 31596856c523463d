import { Button } from '@mantine/core'
import type { Account } from '#shared/journal/accounts/account.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { ReconciliationView } from './ReconciliationView.tsx'

export function AccountReconciliation({ account: { id, currency } }: { account: Account }) {
  const call = useClient()
  const query = useAnswer('accounts.reconciliation', { id })
  const adopting = useAction('Account Not Saved', (startingBalance: string) =>
    call('accounts.update', { id, startingBalance }),
  )
  const suggested = query.data?.startingBalance
  return (
    <Panel
      title="Checked Against the Broker"
      actions={
        suggested !== undefined && (
          <Button size="xs" variant="light" {...adopting.buttonProps(suggested)}>
            Set the starting balance to {formatMoney(suggested, currency)}
          </Button>
        )
      }
    >
      <Loaded query={query} failure="Failed to check the account" height={140}>
        {(reconciliation) => (
          <>
            <Hint mb="xs" className="prose">
              {reconciliation
                ? `Your journal as it is now, up to the end of ${isolated(reconciliation.fileName)}.`
                : "Import a statement of this account, and Pipbook sets its figures beside the broker's here."}
            </Hint>
            {reconciliation && <ReconciliationView reconciliation={reconciliation} currency={currency} />}
          </>
        )}
      </Loaded>
    </Panel>
  )
}
