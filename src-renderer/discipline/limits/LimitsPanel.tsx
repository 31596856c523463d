import { Button, Group, Menu } from '@mantine/core'
import { useState } from 'react'
import type { Account } from '#shared/journal/accounts/account.ts'
import { companionPath } from '#shared/platform/desktop/calls.ts'
import { isEstimate } from '#shared/discipline/limits/status.ts'
import { useShow } from '../../platform/ui/useShow.ts'
import { useAccounts, useAnswer } from '../../platform/api/queries.ts'
import { useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { BasisBadge } from './Basis.tsx'
import { RulesDialog } from './RulesDialog.tsx'
import { StatusView } from './StatusView.tsx'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { Hint } from '../../platform/ui/Texts.tsx'

function useLimits(accounts: Account[]) {
  const query = useAnswer('limits.statuses', {})
  const limitStatusOf = ({ id }: Account) => query.data?.find(({ account }) => account === id)
  return { query, limitStatusOf, unlimited: accounts.filter((account) => !limitStatusOf(account)) }
}

/** The accounts in view. Until the trader chooses some, all that are traded: a breach must not be out of sight. */
export function useAccountsInView(): Account[] {
  const [accounts, { shown, isChosen }] = [useAccounts(), useShownAccounts()]
  return isChosen ? shown : accounts.filter(({ kind, archived }) => !archived && kind !== 'backtest')
}

/** A card for each of the accounts that has limits. */
export function LimitCards({ accounts }: { accounts: Account[] }) {
  const { query, limitStatusOf, unlimited } = useLimits(accounts)
  const [editing, edit] = useState<string>()
  const show = useShow()
  useAgeing(query, unlimited.length < accounts.length)
  if (query.error) return <Failure query={query} failure="Failed to work out the limits" />
  return accounts.map((account) => {
    const status = limitStatusOf(account)
    if (!status) return null
    const actions = (
      <>
        <BasisBadge isEstimate={isEstimate(status)} />
        <Button size="xs" variant="default" onClick={() => show(companionPath(account.id))}>
          Lot Size
        </Button>
        <Button size="xs" variant="default" onClick={() => edit(account.id)}>
          Edit Limits
        </Button>
      </>
    )
    return (
      <Panel key={account.id} title={`Limits of ${isolated(account.name)}`} actions={actions}>
        <StatusView status={status} currency={account.currency} />
        {editing === account.id && (
          <RulesDialog account={account} rules={status.rules} onClose={() => edit(undefined)} />
        )}
      </Panel>
    )
  })
}

/** The way to set limits, while any of the accounts has none. */
export function LimitsOffer({ accounts }: { accounts: Account[] }) {
  const { query, unlimited } = useLimits(accounts)
  const [editing, edit] = useState<Account>()
  const offer = (onClick?: () => void) => (
    <Button size="xs" variant="default" onClick={onClick}>
      Set Limits
    </Button>
  )
  return (
    <>
      {query.data && unlimited.length > 0 && (
        <Panel title="Limits">
          <Group justify="space-between" gap="xs">
            <Hint>
              Set a daily loss, a risk per trade or a prop firm's rules, and see the room that is left.
            </Hint>
            {accounts.length === 1 ? (
              offer(() => edit(unlimited[0]))
            ) : (
              <Menu position="bottom-end">
                <Menu.Target>{offer()}</Menu.Target>
                <Menu.Dropdown mah={320} style={{ overflowY: 'auto' }}>
                  {unlimited.map((account) => (
                    <Menu.Item key={account.id} onClick={() => edit(account)}>
                      {account.name}
                    </Menu.Item>
                  ))}
                </Menu.Dropdown>
              </Menu>
            )}
          </Group>
        </Panel>
      )}
      {editing && <RulesDialog account={editing} rules={undefined} onClose={() => edit(undefined)} />}
    </>
  )
}
