import { Button, Group, Modal, Text } from '@mantine/core'
import { useState } from 'react'
import { soundsLikeFee } from '#shared/discipline/programmes/ledger.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { CashEntries } from '../../journal/accounts/CashEntries.tsx'
import type { TypedCash } from '../../journal/accounts/CashEntryForm.tsx'
import { useZone } from '../../platform/api/queries.ts'
import { useStatuses } from '../limits/useStatuses.ts'
import { EntryDialog, type EntrySeed } from './EntryDialog.tsx'

/** An account's cash entries. Money that may have been paid to a firm is asked about before it enters the balance. */
export function CashOrFee({ account }: { account: Account }) {
  const zone = useZone()
  const [asked, ask] = useState<TypedCash>()
  const [moving, move] = useState<{ seed: EntrySeed; onSaved?(): void }>()
  const hasPayouts = useStatuses().statusOf(account.id)?.rules.transfers === 'payouts'
  const isProp = hasPayouts || account.kind === 'evaluation' || account.kind === 'funded'
  const { currency } = account
  const seedOf = ({ at, amount, comment }: Pick<TypedCash, 'at' | 'amount' | 'comment'>): EntrySeed => ({
    kind: 'fee',
    account: account.id,
    day: dayOf(zone, at),
    amount: amount.replace('-', ''),
    currency,
    note: comment,
  })
  function check(typed: TypedCash) {
    const mayBeFee =
      (isProp && Number(typed.amount) < 0) ||
      soundsLikeFee(typed.comment) ||
      /\bfees?\b/i.test(typed.comment ?? '')
    if (mayBeFee) ask(typed)
    else typed.store()
  }
  function answer(typed: TypedCash, isFee: boolean) {
    ask(undefined)
    if (isFee) move({ seed: seedOf(typed), onSaved: typed.discard })
    else typed.store()
  }
  return (
    <>
      <CashEntries
        account={account}
        onTyped={check}
        onMove={(line) => move({ seed: { ...seedOf(line), cash: line.id } })}
      />
      {asked && (
        <Modal opened onClose={() => ask(undefined)} title="Was this a fee paid to a prop firm?" centered>
          <Text size="sm">
            A fee from your own pocket goes in Fees and Payouts. As a cash entry,{' '}
            {formatMoney(asked.amount, currency, { signed: true })} would change this account's balance and
            its progress to a target.
          </Text>
          <Group justify="flex-end" gap="xs" mt="md">
            <Button variant="default" onClick={() => answer(asked, false)}>
              No, a Cash Entry
            </Button>
            <Button data-autofocus onClick={() => answer(asked, true)}>
              Yes, a Fee
            </Button>
          </Group>
        </Modal>
      )}
      {moving && <EntryDialog {...moving} onClose={() => move(undefined)} />}
    </>
  )
}
