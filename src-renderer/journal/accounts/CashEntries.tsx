import { NativeSelect, Table, Text } from '@mantine/core'
import type { Account } from '#shared/journal/accounts/account.ts'
import { moneyOutSchema, type MoneyOut } from '#shared/journal/accounts/cashKind.ts'
import type { CashLine } from '#shared/journal/accounts/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { capitalised } from '#shared/platform/text/words.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { RowButton } from '../../platform/ui/Buttons.tsx'
import { offerUndo, useUndoKey } from '../undo/undo.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { usePaged } from '../../platform/ui/Pager.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { CashEntryForm, type TypedCash } from './CashEntryForm.tsx'

const PAGE_SIZE = 10

const ANSWERS = { unknown: '', transfer: 'withdrawal', charge: 'charge' }

function kindOf({ type }: CashLine): string {
  if (type === 'balance') return 'Money in'
  if (type === 'archive') return "Broker's archive"
  return capitalised(type)
}

interface CashEntriesProps {
  account: Account
  onTyped(typed: TypedCash): void
  /** For typed money out that was a prop firm's fee. */
  onMove(entry: CashLine): void
}

export function CashEntries({ account, onTyped, onMove }: CashEntriesProps) {
  const query = useAnswer('accounts.cashEntries', { id: account.id })
  const zone = useZone()
  const call = useClient()
  const money = ({ amount }: CashLine) => formatMoney(amount, account.currency, { signed: true })
  useUndoKey()
  const removing = useAction(
    'Cash Entry Not Removed',
    ({ id }: CashLine) => call('accounts.removeCash', { id }),
    (change, entry) => offerUndo(call, change, 'Cash Entry Removed', money(entry)),
  )
  const saying = useAction('Cash Entry Not Saved', (answer: { id: string; was: MoneyOut }) =>
    call('accounts.sayMoneyOut', answer),
  )
  const [shown, pager] = usePaged(query.data ?? [], PAGE_SIZE)
  return (
    <Panel title="Cash Entries">
      <Hint mb="xs">
        Deposits, withdrawals, credit and dividends from this account's statements, and those that you add.
        They never count as trades or as profit. Money out takes room under a loss limit, unless it is a
        withdrawal.
      </Hint>
      <Loaded query={query} failure="Failed to load cash entries" height={80}>
        {(entries) =>
          entries.length === 0 ? (
            <Text size="sm">None yet.</Text>
          ) : (
            <>
              <Table aria-label="Cash entries">
                <Table.Tbody>
                  {shown.map((entry) => (
                    <Table.Tr key={entry.id}>
                      <Table.Td w={170}>{formatMoment(entry.at, zone)}</Table.Td>
                      <Table.Td w={180}>
                        {entry.type === 'balance' && entry.amount.startsWith('-') ? (
                          <NativeSelect
                            size="xs"
                            aria-label={`What ${money(entry)} was`}
                            value={ANSWERS[entry.kind]}
                            data={[
                              { value: '', label: 'Money out', disabled: true },
                              { value: 'withdrawal', label: 'Withdrawal' },
                              { value: 'charge', label: 'Fee or dividend' },
                            ]}
                            onChange={({ target }) =>
                              saying.mutate({ id: entry.id, was: moneyOutSchema.parse(target.value) })
                            }
                          />
                        ) : (
                          kindOf(entry)
                        )}
                      </Table.Td>
                      <Table.Td c="dimmed" className="prose">
                        {isolated(entry.comment ?? '')}
                      </Table.Td>
                      <Table.Td ta="right">
                        {entry.byHand && entry.amount.startsWith('-') && (
                          <RowButton onClick={() => onMove(entry)}>It Was a Prop Fee</RowButton>
                        )}
                        {entry.byHand && (
                          <RowButton
                            aria-label={`Remove ${money(entry)}`}
                            onClick={() => removing.mutate(entry)}
                          >
                            Remove
                          </RowButton>
                        )}
                      </Table.Td>
                      <Table.Td className="figure" w={1}>
                        {money(entry)}
                      </Table.Td>
                    </Table.Tr>
                  ))}
                </Table.Tbody>
              </Table>
              {pager}
            </>
          )
        }
      </Loaded>
      <CashEntryForm account={account} onTyped={onTyped} />
    </Panel>
  )
}
