import { Checkbox, Group, ScrollArea, Table } from '@mantine/core'
import { useState } from 'react'
import type { IdeaView, PositionLine } from '#shared/journal/ideas/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { Nets, Pnl, RMultiple } from '../figures/Figures.tsx'
import { formatLots, priceFormat } from '../figures/prices.ts'
import { offerUndo } from '../undo/undo.tsx'
import { describeIdea } from './describeIdea.ts'

interface PositionsProps {
  trade: TradeView
  idea: IdeaView
}

function whyNoR({ result, positions }: IdeaView): string {
  const lacking = positions.filter(({ risk }) => risk === undefined).length
  const isPartlyKnown = result !== 'PENDING' && lacking > 0 && lacking < positions.length
  return isPartlyKnown
    ? ` Its R is unknown: ${counted(lacking, 'position has', 'positions have')} no risk.`
    : ''
}

function Positions({ trade, idea }: PositionsProps) {
  const [call, zone, price] = [useClient(), useZone(), priceFormat(trade.facts)]
  const { positions } = idea
  const [ticked, tick] = useState<string[]>([])
  const chosen = ticked.filter((id) => positions.some((one) => one.id === id))
  const splitting = useAction(
    'Failed to split the idea',
    () => call('ideas.split', { ids: chosen }),
    (change) => {
      tick([])
      const told = 'Each note stays with the position that it was written on.'
      offerUndo(call, change, 'Idea Split', told, trade.instrument)
    },
  )
  const row = (
    { id, openedAt, accountName, lots, entry, net, currency, r, assumed }: PositionLine,
    place: number,
  ) => (
    <Table.Tr
      key={id}
      aria-current={id === trade.id}
      bg={id === trade.id ? 'var(--mantine-primary-color-light)' : undefined}
    >
      <Table.Td>
        <Checkbox
          size="xs"
          aria-label={`Select position ${place + 1}`}
          checked={chosen.includes(id)}
          onChange={({ target }) =>
            tick(target.checked ? [...chosen, id] : chosen.filter((one) => one !== id))
          }
        />
      </Table.Td>
      <Table.Td>
        {id === trade.id ? (
          formatMoment(openedAt, zone)
        ) : (
          <TextLink to={tradePath(id)}>{formatMoment(openedAt, zone)}</TextLink>
        )}
      </Table.Td>
      <Table.Td maw={200} style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
        {accountName}
      </Table.Td>
      <Table.Td ta="right">{formatLots(lots)}</Table.Td>
      <Table.Td ta="right">{price(entry)}</Table.Td>
      <Table.Td ta="right">
        <Pnl amount={net} currency={currency} />
      </Table.Td>
      <Table.Td ta="right">
        <RMultiple r={r} assumed={assumed} />
      </Table.Td>
    </Table.Tr>
  )
  const isSplit = chosen.length > 0 && chosen.length < positions.length
  return (
    <Panel
      title={`One Idea, ${describeIdea(idea)}`}
      actions={
        <Group gap="sm">
          <Hint>They share their notes and screenshots.{whyNoR(idea)}</Hint>
          <SmallButton disabled={!isSplit} {...splitting.buttonProps()}>
            Split Off Selected
          </SmallButton>
        </Group>
      }
    >
      <ScrollArea.Autosize mah={250} type="auto">
        <Table stickyHeader verticalSpacing={4} tabularNums style={{ whiteSpace: 'nowrap' }}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={30} aria-label="Selected" />
              <Table.Th>Opened</Table.Th>
              <Table.Th>Account</Table.Th>
              {['Size', 'Entry', 'Net P&L', 'R'].map((heading) => (
                <Table.Th key={heading} ta="right">
                  {heading}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>{positions.map(row)}</Table.Tbody>
          <Table.Tfoot pos="sticky" bottom={0} bg="var(--mantine-color-body)" fw={650}>
            <Table.Tr>
              <Table.Td />
              <Table.Td colSpan={2}>Whole idea</Table.Td>
              <Table.Td ta="right">{formatLots(idea.lots)}</Table.Td>
              <Table.Td />
              <Table.Td ta="right">
                <Nets nets={idea.nets} />
              </Table.Td>
              <Table.Td ta="right">
                <RMultiple r={idea.r} assumed={idea.positions.filter(({ assumed }) => assumed).length} />
              </Table.Td>
            </Table.Tr>
          </Table.Tfoot>
        </Table>
      </ScrollArea.Autosize>
    </Panel>
  )
}

/** The positions of a trade's idea, where it has several. */
export function IdeaPanel({ trade }: { trade: TradeView }) {
  const query = useAnswer('ideas.get', { id: trade.id })
  if (query.error) return <Failure query={query} failure="Failed to fetch this trade's idea" />
  const idea = query.isPlaceholderData ? undefined : query.data
  return idea && idea.positions.length > 1 && <Positions trade={trade} idea={idea} />
}
