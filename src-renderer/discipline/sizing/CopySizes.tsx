import { Table, Text } from '@mantine/core'
import { CAP_NAMES, openRisk } from '#shared/discipline/sizing/lotSize.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { formatLots } from '../../journal/figures/prices.ts'
import { useAccounts } from '../../platform/api/queries.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { nearestOf, type CopyOrder } from './copyOrders.ts'
import { promptOf, verdictOf } from './sizeTexts.ts'

/** Why an account gets less than its risk would give, and what its size leaves out. */
function remarkOf({ reading, symbol, inputs }: CopyOrder): string {
  if (!reading.sized) return reading.errors.risk ?? promptOf(reading, symbol)
  const { size } = reading.sized
  if (size.lots === '0' || size.binds === 'halt' || size.binds === 'noCalendar')
    return verdictOf(size, inputs.market.currency)
  const { funds, market, status, news } = inputs
  const { stops } = openRisk(funds.positions, market, { ...reading, rate: reading.given.rate })
  const remarks = [
    size.binds !== 'risk' && `Capped by ${CAP_NAMES[size.binds]}.`,
    stops.some(({ gap }) => gap) && 'An open position has no known risk, and is not counted.',
    status?.weekend?.isClosing && 'It may hold nothing over the weekend.',
    status?.rules.newsWindow && news?.calendar === 'none' && 'No calendar: check its news window yourself.',
  ]
  return remarks.filter(Boolean).join(' ')
}

interface CopySizesProps {
  orders: CopyOrder[]
  shown: string
  onAccount(id: string): void
}

/** A line for each account. Its name brings its risk and costs into the form. */
export function CopySizes({ orders, shown, onAccount }: CopySizesProps) {
  const accounts = useAccounts()
  const nameOf = (id: string) => accounts.find((account) => account.id === id)?.name
  const isSized = orders.some(({ reading }) => reading.sized)
  const nearest = isSized ? nearestOf(orders) : undefined
  const currency = orders.find(({ inputs }) => inputs.account === nearest?.account)?.inputs.market.currency
  return (
    <section aria-label="Sizes by account">
      <Table fz="xs" verticalSpacing={2} horizontalSpacing={4} layout="fixed" withRowBorders={false}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th pl={0}>Account</Table.Th>
            <Table.Th w="25%">Symbol</Table.Th>
            <Table.Th w="15%" ta="right">
              Lots
            </Table.Th>
            <Table.Th w="24%" ta="right" pr={0}>
              At the stop
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        {orders.map((order) => {
          const { account, market } = order.inputs
          const size = order.reading.sized?.size
          const hasLots = size !== undefined && size.lots !== '0'
          // The form says it for the account that it shows.
          const remark = isSized && account !== shown && remarkOf(order)
          return (
            <Table.Tbody key={account}>
              <Table.Tr>
                <Table.Td pl={0}>
                  <Text inherit truncate fw={account === shown ? 600 : undefined} title={nameOf(account)}>
                    {account === shown ? (
                      nameOf(account)
                    ) : (
                      <TextButton maw="100%" truncate display="block" onClick={() => onAccount(account)}>
                        {nameOf(account)}
                      </TextButton>
                    )}
                  </Text>
                </Table.Td>
                <Table.Td>
                  <Text inherit truncate title={order.symbol}>
                    {order.symbol}
                  </Text>
                </Table.Td>
                <Table.Td className="figure" ta="right" fw={700} fz="sm">
                  {hasLots ? formatLots(size.lots) : '–'}
                </Table.Td>
                <Table.Td className="figure" ta="right" pr={0}>
                  {hasLots && formatMoney(`-${size.loss}`, market.currency)}
                </Table.Td>
              </Table.Tr>
              {remark && (
                <Table.Tr>
                  <Table.Td colSpan={4} p={0} pb={2} fz={11} lh={1.3} c="var(--caution)">
                    {remark}
                  </Table.Td>
                </Table.Tr>
              )}
            </Table.Tbody>
          )
        })}
      </Table>
      {nearest && currency && (
        <Text size="xs" mt={4}>
          Nearest a breach: <b>{nameOf(nearest.account)}</b>, with{' '}
          {Number(nearest.left) > 0 ? formatMoney(nearest.left, currency) : 'nothing'} left{' '}
          {nearest.limit === 'dailyLoss' ? 'today' : 'overall'} if its stops are hit.
        </Text>
      )}
    </section>
  )
}
