import { Button, Group, TextInput } from '@mantine/core'
import type { Account } from '#shared/journal/accounts/account.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { fromWall } from '#shared/platform/time/zones.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { toastProblem } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { useDraft } from '../../platform/ui/useDraft.ts'

const NOT_SAVED = 'Cash Entry Not Saved'

export interface TypedCash {
  at: number
  amount: string
  comment?: string
  store(): void
  /** Empties the form, once the money has been recorded elsewhere. */
  discard(): void
}

/** For money that no file lists, as with cTrader or an account that is kept by hand. */
export function CashEntryForm({ account, onTyped }: { account: Account; onTyped(typed: TypedCash): void }) {
  const call = useClient()
  const zone = useZone()
  const { form, draft, discard } = useDraft(`cash.${account.id}`, () => ({
    time: '',
    amount: '',
    comment: '',
  }))
  const saving = useAction(
    NOT_SAVED,
    (entry: { time: string; amount: string; comment?: string }) =>
      call('accounts.addCash', { ...entry, account: account.id }),
    () => discard(),
  )
  function save() {
    const [amount, wall] = [readTypedAmount(draft.amount), Date.parse(`${draft.time}Z`)]
    if (!amount || amount === '0' || Number.isNaN(wall))
      return toastProblem(NOT_SAVED, 'Give a date with its time, and an amount. A withdrawal has a minus.')
    const [at, comment] = [fromWall(zone, wall), draft.comment.trim() || undefined]
    const store = () => saving.mutate({ time: utcTime(at), amount, comment })
    if (!saving.isPending) onTyped({ at, amount, comment, store, discard })
  }
  return (
    <form {...savesWith(save)} aria-label="New cash entry">
      <Group gap="xs" align="flex-end" wrap="nowrap" mt="sm">
        <TextInput label="When" type="datetime-local" flex={3} {...form.getInputProps('time')} />
        <NumberField
          kind="amount"
          label="Amount"
          placeholder="-500 to withdraw"
          flex={2}
          {...form.getInputProps('amount')}
        />
        <TextInput label="Comment" flex={3} maxLength={200} {...form.getInputProps('comment')} />
        <Button type="submit" variant="default" loading={saving.isPending}>
          Add Entry
        </Button>
      </Group>
    </form>
  )
}
