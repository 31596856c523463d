import { Button, Group, Select, SimpleGrid, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { Account } from '#shared/journal/accounts/account.ts'
import { ACCOUNT_KINDS, KIND_NAMES } from '#shared/journal/accounts/kind.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { DEFAULT_CLOCK } from '#shared/platform/time/brokerClock.ts'
import { amountText } from '../figures/amountText.ts'
import { Caution } from '../../platform/ui/Caution.tsx'
import { useClient } from '../../platform/api/queries.ts'
import { CurrencySelect } from '../../platform/ui/CurrencySelect.tsx'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { ClockSelect } from './ClockSelect.tsx'

interface AccountFormProps {
  /** Without one, the form creates an account. */
  account?: Account
  onSaved?(account: Account): void
}

export function AccountForm({ account, onSaved }: AccountFormProps) {
  const call = useClient()
  const { form, draft, discard } = useDraft(
    `account.${account?.id ?? 'new'}`,
    () => ({
      name: account?.name ?? '',
      kind: account?.isKindAssumed ? null : (account?.kind ?? 'real'),
      currency: account?.currency ?? 'USD',
      balance: amountText(account?.startingBalance),
      clock: account?.clock ?? DEFAULT_CLOCK,
    }),
    (typed) => ({ name: !typed.name.trim() && 'Name is required' }),
  )
  const { name, currency, balance, clock } = draft
  const kind = draft.kind ?? undefined
  const startingBalance = readTypedAmount(balance.trim() || '0')

  const saving = useMutation({
    mutationFn() {
      const values = { name, kind, currency, startingBalance, clock }
      if (!account) return call('accounts.create', values)
      // Only what changed is written, so that the rest goes on following the broker's files.
      const held: Record<string, unknown> = { ...account }
      const changed = Object.entries(values).filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(held[key]),
      )
      // A kind can come from the name, and must not change with it. Choosing the assumed one confirms it.
      const keptKind = name === account.name && !account.isKindAssumed ? {} : { kind }
      return call('accounts.update', { id: account.id, ...Object.fromEntries(changed), ...keptKind })
    },
    onSuccess(saved) {
      discard(account && draft)
      toast(account ? 'Account Saved' : 'Account Created', saved.name)
      onSaved?.(saved)
    },
  })

  return (
    <form
      className="fields"
      {...savesWith(() => startingBalance === undefined || saving.isPending || saving.mutate(), form)}
    >
      <TextInput
        label="Name"
        required
        maxLength={80}
        data-autofocus
        dir="auto"
        {...form.getInputProps('name')}
      />
      <Select
        label="Kind"
        placeholder="Unconfirmed"
        description="Real, prop, demo and backtest money are added together only if you choose that"
        data={ACCOUNT_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))}
        {...form.getInputProps('kind')}
      />
      <SimpleGrid cols={2}>
        <CurrencySelect
          label="Currency"
          {...form.getInputProps('currency')}
          description={
            account &&
            currency !== account.currency && (
              <Caution>Amounts already recorded are relabelled, not converted.</Caution>
            )
          }
        />
        <NumberField
          kind="amount"
          label="Starting balance"
          placeholder="0"
          description="Before the first trade or deposit in the journal"
          {...form.getInputProps('balance')}
          error={startingBalance === undefined && 'Please enter a valid number'}
        />
      </SimpleGrid>
      <ClockSelect {...form.getInputProps('clock')} />
      {saving.error && <Problem>{saving.error.message}</Problem>}
      <Group justify="flex-end">
        <Button type="submit" loading={saving.isPending}>
          {account ? 'Save Changes' : 'Create Account'}
        </Button>
      </Group>
    </form>
  )
}
