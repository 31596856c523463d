import { Table } from '@mantine/core'
import type { AccountFigures } from '../../src-shared/api/accounts.ts'
import { formatMoney } from '../../src-shared/money/currency.ts'
import { Pnl } from '../ui/Figures.tsx'

export function Balance({ account }: { account: AccountFigures }) {
  const { currency, startingBalance, cash, net, openCosts, balance } = account
  const lines = {
    'Starting balance': formatMoney(startingBalance, currency),
    'Cash entries, without credit': formatMoney(cash, currency, { signed: true }),
    'Net P&L of trades': <Pnl amount={net} currency={currency} />,
    ...(openCosts !== '0' && { 'Commission on open positions': formatMoney(openCosts, currency) }),
    Balance: formatMoney(balance, currency),
  }
  return (
    <Table horizontalSpacing={0} verticalSpacing="sm">
      <Table.Tbody>
        {Object.entries(lines).map(([label, amount]) => (
          <Table.Tr key={label} fw={label === 'Balance' ? 650 : undefined}>
            <Table.Td>{label}</Table.Td>
            <Table.Td className="figure">{amount}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  )
}
