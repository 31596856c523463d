import { Button, Group } from '@mantine/core'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { dotted, isolated } from '../../platform/ui/isolated.ts'
import type { AccountFigures } from '#shared/journal/accounts/calls.ts'
import { SmallPrint, Strong, Warning } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { describeAccount } from './describeAccount.ts'

function RestoreButton({ account: { id, name } }: { account: AccountFigures }) {
  const call = useClient()
  const restoring = useAction(
    'Account Not Restored',
    () => call('accounts.restore', { id }),
    () => toast('Account Restored', isolated(name)),
  )
  return (
    <Button
      size="xs"
      variant="light"
      flex="none"
      aria-label={`Restore ${name}`}
      onClick={() => restoring.mutate()}
    >
      Restore
    </Button>
  )
}

/** Its row in Trash. */
export function DeletedAccount({ account }: { account: AccountFigures }) {
  return (
    <Group p="sm" justify="space-between" wrap="nowrap">
      <div className="prose">
        <Strong>{isolated(account.name)}</Strong>
        <SmallPrint>
          {dotted([`Account with ${counted(account.trades, 'trade')}`, describeAccount(account)])}
        </SmallPrint>
      </div>
      <RestoreButton account={account} />
    </Group>
  )
}

/** Beside a terminal or a connection. It shows only while their account is in Trash. */
export function SendsToTrash({ account }: { account: string | null | undefined }) {
  const deleted = useAnswer('accounts.deleted', {}).data?.find(({ id, joined }) =>
    [id, ...joined.map((one) => one.id)].some((one) => one === account),
  )
  if (!deleted) return null
  return (
    <Group justify="space-between" wrap="nowrap">
      <Warning>You deleted this account, so its new trades go to Trash.</Warning>
      <RestoreButton account={deleted} />
    </Group>
  )
}
