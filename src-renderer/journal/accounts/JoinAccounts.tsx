import { Button, Group, Select, Stack } from '@mantine/core'
import { useState } from 'react'
import type { AccountFigures } from '#shared/journal/accounts/calls.ts'
import { useAccounts, useClient } from '../../platform/api/queries.ts'
import { Confirm } from '../../platform/ui/Confirm.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, Strong } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { chooseAccounts, useOnlyAccount } from './useShownAccounts.ts'

export function JoinAccounts({ account }: { account: AccountFigures }) {
  const [call, inView] = [useClient(), useOnlyAccount()]
  const [chosen, choose] = useState<string | null>(null)
  const others = useAccounts().filter(
    ({ id, currency, kind }) => id !== account.id && currency === account.currency && kind !== 'backtest',
  )
  const [isAsking, ask] = useState(false)
  const [own, theirs] = [account, others.find(({ id }) => id === chosen)].map((one) => one?.broker?.login)
  async function join() {
    if (!chosen) return
    await call('accounts.join', { id: chosen, into: account.id })
    choose(null)
    if (chosen === inView) chooseAccounts({ ids: [account.id] })
  }
  const joining = useAction('Accounts Not Changed', join)
  const separating = useAction('Accounts Not Changed', (id: string) =>
    call('accounts.join', { id, into: null }),
  )
  if (account.kind === 'backtest' || others.length + account.joined.length === 0) return null
  return (
    <Panel title="Joined Accounts">
      <Stack gap="sm">
        <Hint>
          If another account here is really this one, join it in. Its trades then show under this name, and
          you can separate it again at any time.
        </Hint>
        {account.joined.map(({ id, name }) => (
          <Group key={id} justify="space-between">
            <Strong className="prose">{isolated(name)}</Strong>
            <Button size="compact-sm" variant="subtle" onClick={() => separating.mutate(id)}>
              Separate
            </Button>
          </Group>
        ))}
        {others.length > 0 && (
          <Group gap="xs" wrap="nowrap">
            <Select
              aria-label="Account to join in"
              placeholder={`An account in ${account.currency}`}
              w={340}
              data={others.map(({ id, name }) => ({ value: id, label: name }))}
              value={chosen}
              onChange={choose}
            />
            <Button
              variant="default"
              disabled={!chosen}
              onClick={() => (own && theirs && own !== theirs ? ask(true) : joining.mutate())}
            >
              Join
            </Button>
          </Group>
        )}
      </Stack>
      {isAsking && (
        <Confirm
          title="Join two logins?"
          action="Join Them"
          failure="Failed to join the accounts"
          onConfirm={join}
          onClose={() => ask(false)}
        >
          Logins {own} and {theirs} are separate accounts to the broker. Joined, their balances are added, and
          one set of limits judges the trades of both.
        </Confirm>
      )}
    </Panel>
  )
}
