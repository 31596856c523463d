import { Button, Group, Text } from '@mantine/core'
import type { Account } from '#shared/journal/accounts/account.ts'
import { isCentCurrency } from '#shared/journal/instruments/centAccounts.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import type { Repricing } from '#shared/journal/trades/centTrades.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { offerUndo } from '../undo/undo.tsx'
import { formatLots } from '../figures/prices.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

function Question({ account: { id, name, currency } }: { account: Account }) {
  const call = useClient()
  const query = useAnswer('accounts.overpriced', { id })
  const answering = useAction(
    'Trades Not Updated',
    (lots: keyof Repricing) => call('accounts.reprice', { id, lots }),
    (change) => offerUndo(call, change, 'Trades Updated', name),
  )
  if (query.error) return <Failure query={query} failure="Failed to check the cent account's trades" />
  if (!query.data) return null
  const { count, example } = query.data
  const made = (lots: keyof Repricing) => formatMoney(example[lots], currency, { signed: true })
  return (
    <Panel title={`Cent Lots in ${isolated(name)}`}>
      <Text size="sm" mb="sm" className="prose">
        {counted(count, 'trade')} that you typed may show 100 times too much. What did{' '}
        {formatLots(example.lots)} lots of {example.symbol} make, before costs?{' '}
        {count > 1 && 'Your answer applies to them all.'}
      </Text>
      <Group gap="xs">
        <Button size="xs" disabled={answering.isPending} onClick={() => answering.mutate('cent')}>
          {made('cent')}: correct {count === 1 ? 'it' : 'them'}
        </Button>
        <SmallButton disabled={answering.isPending} onClick={() => answering.mutate('full')}>
          {made('full')}: keep as shown
        </SmallButton>
      </Group>
    </Panel>
  )
}

/** A question for each cent account with hand-entered trades that are priced as full-size lots. */
export function CentLotsQuestions({ accounts }: { accounts: Account[] }) {
  return accounts.map(
    (account) => isCentCurrency(account.currency) && <Question key={account.id} account={account} />,
  )
}
