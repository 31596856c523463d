import { Spoiler, Table } from '@mantine/core'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { counted } from '#shared/platform/text/words.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { useZone } from '../../platform/api/queries.ts'
import { priceFormat } from '../figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'

function describeMove({ facts, stopMoves }: TradeView, index: number): string {
  const [before, stop] = [stopMoves[index - 1]?.stop, stopMoves[index]?.stop]
  if (stop === undefined) return 'Taken off'
  if (index === 0) return stop === facts.firstStop ? 'Initial stop' : 'First seen; may have been moved before'
  if (before === undefined) return 'Put back'
  return Number(stop) > Number(before) === (facts.side === 'LONG') ? 'Tightened' : 'Widened'
}

/** Each stop that the exporter saw on a trade. */
export function StopMoves({ trade }: { trade: TradeView }) {
  const { stopMoves, openedAt, facts } = trade
  const zone = useZone()
  const price = priceFormat(facts)
  if (stopMoves.length === 0) return null
  return (
    <Spoiler
      maxHeight={240}
      showLabel={`Show all ${counted(stopMoves.length, 'stop')}`}
      hideLabel="Show fewer"
      fz="sm"
    >
      <Table aria-label="Stops" horizontalSpacing={6}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th pl={0}>Stop seen</Table.Th>
            <Table.Th className="figure">After entry</Table.Th>
            <Table.Th className="figure">Stop</Table.Th>
            <Table.Th pl="lg">Move</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {stopMoves.map(({ at, stop }, index) => (
            <Table.Tr key={index}>
              <Table.Td pl={0}>{formatMoment(at, zone)}</Table.Td>
              <Table.Td className="figure">{formatDuration(Math.max(0, at - openedAt))}</Table.Td>
              <Table.Td className="figure">{price(stop)}</Table.Td>
              <Table.Td pl="lg">{describeMove(trade, index)}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Spoiler>
  )
}
