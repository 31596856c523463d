import { Group, Select, Stack, Table } from '@mantine/core'
import { useState } from 'react'
import type { Account } from '#shared/journal/accounts/account.ts'
import { where } from '#shared/journal/query/filter.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { amountText } from '../figures/amountText.ts'
import { useLastStops } from './useLastStops.ts'

const BANDS = [0.05, 0.1, 0.15, 0.2, 0.25, 0.5]

function UsualRisk({ account: { id, name, currency, usualRisk } }: { account: Account }) {
  const call = useClient()
  const [typed, setTyped] = useState(amountText(usualRisk))
  const [error, setError] = useState<string>()
  const saving = useAction(
    'Usual Risk Not Saved',
    (risk: string | null) => call('accounts.update', { id, usualRisk: risk }),
    (_, risk) =>
      toast(
        'Usual Risk Saved',
        risk ? `${name}: 1R is assumed to be ${formatMoney(risk, currency)}.` : `${name} has none.`,
      ),
  )
  function save() {
    const risk = typed.trim() ? readTypedAmount(typed) : null
    const isWrong = risk === undefined || (risk !== null && Number(risk) <= 0)
    setError(isWrong ? 'Must be above 0' : undefined)
    if (!isWrong && risk !== (usualRisk ?? null)) saving.mutate(risk)
  }
  return (
    <NumberField
      kind="amount"
      aria-label={`Usual risk of ${name}`}
      placeholder="None"
      size="xs"
      w={130}
      rightSection={<SmallPrint>{currency}</SmallPrint>}
      rightSectionWidth={44}
      error={error}
      value={typed}
      onChange={setTyped}
      onBlur={save}
      onKeyUp={(event) => event.key === 'Enter' && event.currentTarget.blur()}
    />
  )
}

function AccountRow({ account }: { account: Account }) {
  const filter = where({ account: account.id })
  const summary = useAnswer('statistics.summary', { filter, count: 'positions' }).data
  const fields = useAnswer('fields.list', { valuesOf: ['lastStopUsed'], filter }).data
  const stops = fields?.find(({ id }) => id === 'lastStopUsed')?.values
  const changing = useLastStops()
  function button(assume: boolean) {
    const count = stops?.find(({ value }) => value === String(!assume))?.count
    const trades = { filter: [...filter, ...where({ lastStopUsed: !assume })] }
    return count ? (
      <SmallButton {...changing.buttonProps({ trades, assume })}>
        {assume ? 'Use' : 'Drop'} on {counted(count, 'Trade')}
      </SmallButton>
    ) : null
  }
  const buttons = [button(true), button(false)]
  return (
    <Table.Tr>
      <Table.Td style={{ overflowWrap: 'anywhere' }}>
        {account.name}
        {summary && (
          <SmallPrint>
            R on {formatCount(summary.tradesWithR)} of {counted(summary.closedTrades, 'closed trade')}
            {summary.assumedR > 0 && `, ${formatCount(summary.assumedR)} assumed`}
          </SmallPrint>
        )}
      </Table.Td>
      <Table.Td>
        <Group gap="xs">
          {buttons[0]}
          {buttons[1]}
          {stops && !buttons.some(Boolean) && <SmallPrint>None to use</SmallPrint>}
        </Group>
      </Table.Td>
      <Table.Td>
        <UsualRisk key={account.usualRisk} account={account} />
      </Table.Td>
    </Table.Tr>
  )
}

function BandSetting() {
  const call = useClient()
  const band = useAnswer('settings.get', {}).data?.breakEvenBand
  const saving = useAction('Band Not Saved', (chosen: string | null) =>
    call('settings.update', { breakEvenBand: Number(chosen) || null }),
  )
  return (
    <Select
      label="Break-even band"
      description="A trade that ends this close to 0R is neither a win nor a loss. Its money still counts."
      data={[
        { value: '0', label: 'Off: only a net of zero' },
        ...[...new Set([...BANDS, band ?? 0.1])].map((r) => ({
          value: String(r),
          label: `-${r}R to +${r}R`,
        })),
      ]}
      value={String(band ?? 0)}
      onChange={(chosen) => saving.mutate(chosen)}
    />
  )
}

export function RiskPanel() {
  const accounts = useAnswer('accounts.list', {}).data ?? []
  return (
    <Panel title="R and Break-evens">
      <Stack>
        <Hint>
          Most statements do not say what a trade risked. Pipbook can assume it: from the last stop, where
          that is on the losing side, or else from the account's usual risk. An assumed R is marked ≈. A stop
          that you moved closer makes R look larger than it was.
        </Hint>
        {accounts.length > 0 && (
          <Table aria-label="Assumed risk by account">
            <Table.Thead>
              <Table.Tr>
                <Table.Th>Account</Table.Th>
                <Table.Th>Last stops</Table.Th>
                <Table.Th w={150}>Usual risk</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {accounts.map((account) => (
                <AccountRow key={account.id} account={account} />
              ))}
            </Table.Tbody>
          </Table>
        )}
        <BandSetting />
      </Stack>
    </Panel>
  )
}
