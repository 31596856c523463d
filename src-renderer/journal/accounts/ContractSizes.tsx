import { Autocomplete, Button, Group, Table } from '@mantine/core'
import type { Account } from '#shared/journal/accounts/account.ts'
import { KNOWN_SYMBOLS, type Contract } from '#shared/journal/instruments/catalogue.ts'
import { contractOf } from '#shared/journal/instruments/symbols.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { amountText } from '../figures/amountText.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { RowButton } from '../../platform/ui/Buttons.tsx'
import { CurrencySelect } from '../../platform/ui/CurrencySelect.tsx'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toastProblem } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { useDraft } from '../../platform/ui/useDraft.ts'

const describe = ({ size, currency }: Contract) =>
  `${Number(size).toLocaleString('en-US', { maximumFractionDigits: 8 })}, in ${currency}`

export function ContractSizes({ account }: { account: Account }) {
  const call = useClient()
  const shown = useAnswer('accounts.shownContracts', { id: account.id }).data ?? {}
  const contracts = { ...shown, ...account.contracts }
  const blank = { symbol: '', size: '', currency: account.currency }
  const { form, draft, change, discard } = useDraft(`contract.${account.id}`, () => blank)
  const saving = useAction(
    'Contract Size Not Saved',
    (changes: Record<string, Contract | null>) =>
      call('accounts.update', { id: account.id, contracts: changes }),
    () => discard(),
  )
  function pick(symbol: string) {
    const known = contractOf(symbol, contracts)
    change({ symbol, ...(known && { size: amountText(known.size), currency: known.currency }) })
  }
  function save() {
    const size = readTypedAmount(draft.size)
    if (draft.symbol.trim() && size && Number(size) > 0)
      saving.mutate({ [draft.symbol]: { size, currency: draft.currency } })
    else toastProblem('Contract Size Not Saved', 'Give a symbol, and a size above zero.')
  }

  const own = Object.entries(contracts)
  return (
    <Panel title="Contract Sizes">
      <Hint mb="sm">
        These size your lots, and price the trades that you record by hand from now on; imported profit is
        always the broker's. Pick a symbol to see its size, and change it if your broker's differs.
      </Hint>
      <form {...savesWith(save)}>
        <Group gap="xs" align="flex-end" wrap="nowrap">
          <Autocomplete
            label="Symbol"
            flex={3}
            maxLength={40}
            data={KNOWN_SYMBOLS}
            value={draft.symbol}
            onChange={pick}
          />
          <NumberField kind="amount" label="Units in one lot" flex={3} {...form.getInputProps('size')} />
          <CurrencySelect label="Priced in" flex={2} {...form.getInputProps('currency')} />
          <Button type="submit" variant="default" loading={saving.isPending}>
            Set Size
          </Button>
        </Group>
      </form>
      {own.length > 0 && (
        <Table mt="sm" aria-label="Your contract sizes">
          <Table.Tbody>
            {own.map(([instrument, contract]) => {
              const usual = contractOf(instrument, shown)
              return (
                <Table.Tr key={instrument}>
                  <Table.Td fw={600}>{instrument}</Table.Td>
                  <Table.Td>{describe(contract)}</Table.Td>
                  <Table.Td ta="right">
                    {Object.hasOwn(account.contracts, instrument) ? (
                      <RowButton onClick={() => saving.mutate({ [instrument]: null })}>
                        {usual ? `Back to ${describe(usual)}` : 'Remove'}
                      </RowButton>
                    ) : (
                      <Hint>As your imported trades show</Hint>
                    )}
                  </Table.Td>
                </Table.Tr>
              )
            })}
          </Table.Tbody>
        </Table>
      )}
    </Panel>
  )
}
