import { Group } from '@mantine/core'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { dotted, isolated } from '../../platform/ui/isolated.ts'
import type { AccountFigures } from '#shared/journal/accounts/calls.ts'
import { Warning } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { RestoreButton, TrashRow } from '../../platform/ui/TrashRow.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { describeAccount } from './describeAccount.ts'

function RestoreAccount({ account: { id, name } }: { account: AccountFigures }) {
  const call = useClient()
  const restoring = useAction(
    'Account Not Restored',
    () => call('accounts.restore', { id }),
    () => toast('Account Restored', isolated(name)),
  )
  return <RestoreButton name={name} onClick={() => restoring.mutate()} />
}

/** Its row in Trash. */
export function DeletedAccount({ account }: { account: AccountFigures }) {
  const detail = dotted([`Account with ${counted(account.trades, 'trade')}`, describeAccount(account)])
  return (
    <TrashRow title={isolated(account.name)} detail={detail}>
      <RestoreAccount account={account} />
    </TrashRow>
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
      <RestoreAccount account={deleted} />
    </Group>
  )
}
