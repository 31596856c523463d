import { SimpleGrid, Table, Text } from '@mantine/core'
import { memo } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { closingNet, openLots } from '#shared/journal/trades/figures.ts'
import { useZone } from '../../platform/api/queries.ts'
import { StopMoves } from './StopMoves.tsx'
import { Pnl } from '../figures/Figures.tsx'
import { formatLots, priceFormat } from '../figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'

const IN_A_FILE =
  "in the last statement. Import a newer one to close this trade with the broker's own figures."
const STILL_OPEN = {
  table: IN_A_FILE,
  statement: IN_A_FILE,
  metaapi: "at the last sync. A later one closes this trade with the broker's own figures.",
  exporter: 'when MetaTrader was last heard from. This trade closes here when it closes there.',
}

const AMOUNTS = [
  { key: 'profit', heading: 'Profit' },
  { key: 'commission', heading: 'Commission' },
  { key: 'swap', heading: 'Swap' },
  { key: 'fee', heading: 'Fees' },
] as const

/** A longer text takes a whole row. */
const LONG_DETAIL = 40

/** What happened, with each closing and its costs. */
export const TradeFacts = memo(function TradeFacts({ trade }: { trade: TradeView }) {
  const { facts, currency, closingTimes } = trade
  const zone = useZone()
  const price = priceFormat(facts)
  const money = (amount = '0') => formatMoney(amount, currency)
  // Few brokers charge fees, and the net needs the room.
  const amounts = AMOUNTS.filter(
    ({ key }) => key !== 'fee' || facts.closings.some(({ fee }) => Number(fee ?? 0) !== 0),
  )
  const details = {
    Account: trade.accountName,
    Ticket: facts.ticket,
    Symbol: facts.symbol,
    Opened: formatMoment(trade.openedAt, zone),
    Entry: price(facts.openPrice),
    ...(trade.source !== 'manual' && {
      'First stop': price(facts.firstStop),
      'Last stop': price(facts.lastStop),
    }),
    'Take profit': price(facts.target),
    'Magic number': facts.magic,
    Comment: facts.comment,
  }
  return (
    <>
      <SimpleGrid component="dl" cols={{ base: 2, xs: 4 }} verticalSpacing="xs" m={0}>
        {Object.entries(details).map(
          ([label, value]) =>
            value && (
              <div key={label} style={{ gridColumn: value.length > LONG_DETAIL ? '1 / -1' : undefined }}>
                <SmallPrint component="dt">{label}</SmallPrint>
                <Text component="dd" size="sm" style={{ overflowWrap: 'anywhere' }}>
                  <bdi>{value}</bdi>
                </Text>
              </div>
            ),
        )}
      </SimpleGrid>
      {facts.closings.length > 0 && (
        <Table.ScrollContainer minWidth={480} type="native">
          <Table aria-label="Closings" horizontalSpacing={6} fz={13}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th pl={0} miw={92}>
                  Closed
                </Table.Th>
                {['Lots', 'Price', ...amounts.map(({ heading }) => heading), 'Net'].map((heading) => (
                  <Table.Th key={heading} className="figure">
                    {heading}
                  </Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {facts.closings.map((closing, index) => (
                <Table.Tr key={index}>
                  <Table.Td pl={0}>{formatMoment(closingTimes[index] ?? trade.openedAt, zone)}</Table.Td>
                  <Table.Td className="figure">{formatLots(closing.lots)}</Table.Td>
                  <Table.Td className="figure">{price(closing.price)}</Table.Td>
                  {amounts.map(({ key }) => (
                    <Table.Td key={key} className="figure">
                      {key === 'profit' && closing.profit === undefined ? '–' : money(closing[key])}
                    </Table.Td>
                  ))}
                  <Table.Td className="figure" fw={600}>
                    <Pnl amount={closingNet(closing)} currency={currency} />
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        </Table.ScrollContainer>
      )}
      <StopMoves trade={trade} />
      {trade.result === 'PENDING' && (
        <Hint>
          {formatLots(openLots(facts))} lots{' '}
          {trade.source === 'manual' ? 'are still open.' : `were still open ${STILL_OPEN[trade.source]}`}
        </Hint>
      )}
    </>
  )
})
