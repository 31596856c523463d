import { Table, Text } from '@mantine/core'
import type { Billing } from '#shared/online/billing/protocol.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { PLANS } from '#shared/online/billing/plans.ts'
import { useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Headings } from '../../platform/ui/Headings.tsx'

export function Payments({ payments }: Pick<Billing, 'payments'>) {
  const zone = useZone()
  return (
    <Table aria-label="Payments">
      <Headings words={['Paid on', 'Plan', 'Flutterwave transaction']} figures={['Amount']} />
      <Table.Tbody>
        {payments.map(({ id, paidAt, plan, amount, returned, currency }) => (
          <Table.Tr key={id}>
            <Table.Td>{formatMoment(paidAt, zone)}</Table.Td>
            <Table.Td>{PLANS[plan].name}</Table.Td>
            <Table.Td>{id}</Table.Td>
            <Table.Td ta="right">
              {returned !== '0' && (
                <Text span inherit c="dimmed">
                  {formatMoney(returned, currency)} returned of{' '}
                </Text>
              )}
              {formatMoney(amount, currency)}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  )
}
