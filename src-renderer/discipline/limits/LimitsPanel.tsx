import { Group, Menu } from '@mantine/core'
import { lazy, Suspense, useState } from 'react'
import type { Account } from '#shared/journal/accounts/account.ts'
import { useAccounts, useAnswer } from '../../platform/api/queries.ts'
import { useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'

const RulesDialog = lazy(async () => ({ default: (await import('./RulesDialog.tsx')).RulesDialog }))

/** The accounts in view. Until the trader chooses some, all that are traded: a breach must not be out of sight. */
export function useAccountsInView(): Account[] {
  const [accounts, { shown, isChosen }] = [useAccounts(), useShownAccounts()]
  return isChosen ? shown : accounts.filter(({ kind, archived }) => !archived && kind !== 'backtest')
}

/** The way to set limits, while any of the accounts has none. */
export function LimitsOffer({ accounts }: { accounts: Account[] }) {
  const query = useAnswer('limits.statuses', {})
  const unlimited = accounts.filter(({ id }) => !query.data?.some(({ account }) => account === id))
  const [editing, edit] = useState<Account>()
  const offer = (onClick?: () => void) => <SmallButton onClick={onClick}>Set Limits</SmallButton>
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
      <Suspense>
        {editing && <RulesDialog account={editing} rules={undefined} onClose={() => edit(undefined)} />}
      </Suspense>
    </>
  )
}
