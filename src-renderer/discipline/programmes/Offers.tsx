import { Button, Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import type { Offer } from '#shared/discipline/programmes/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useAccounts, useAnswer, useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { EntryDialog, type EntrySeed } from './EntryDialog.tsx'

const LISTED = 5

function seedOf({ amount, comment, ...offer }: Offer): EntrySeed {
  return offer.kind === 'payout' ? { ...offer, gross: amount } : { ...offer, amount, note: comment }
}

/** Money out that may belong in the ledger: of one account, or of all. */
export function Offers({ account }: { account?: string }) {
  const [call, accounts, query] = [useClient(), useAccounts(), useAnswer('ledger.offers', {})]
  const [accepted, accept] = useState<Offer>()
  const declining = useUndoable(
    'Left Out of the Ledger',
    'It will not be offered again.',
    ({ cash }: Offer) => call('ledger.decline', { cash }),
  )
  if (query.error) return <Failure query={query} failure="Failed to look for payouts" />
  const offers = query.data?.filter((offer) => (account ?? offer.account) === offer.account) ?? []
  const nameOf = (offer: Offer) => isolated(accounts.find(({ id }) => id === offer.account)?.name ?? '')
  return (
    <>
      {offers.length > 0 && (
        <Panel title="For Your Ledger">
          <Stack gap="xs">
            {offers.slice(0, LISTED).map((offer) => (
              <Group key={offer.cash} gap="xs">
                <Text size="sm" flex="1 1 280px" className="prose">
                  <b className="figure">{formatMoney(offer.amount, offer.currency)}</b> left {nameOf(offer)}{' '}
                  on {formatDay(offer.day)}.{' '}
                  {offer.kind === 'payout' ? 'Was it a payout?' : 'Was it a fee that you paid the firm?'}
                </Text>
                <Button size="xs" onClick={() => accept(offer)}>
                  {offer.kind === 'payout' ? 'Record Payout' : 'Move to Ledger'}
                </Button>
                <SmallButton onClick={() => declining.mutate(offer)}>No</SmallButton>
              </Group>
            ))}
            {offers.length > LISTED && (
              <SmallPrint>And {offers.length - LISTED} more after these.</SmallPrint>
            )}
          </Stack>
        </Panel>
      )}
      {accepted && <EntryDialog seed={seedOf(accepted)} onClose={() => accept(undefined)} />}
    </>
  )
}
