import { Group, Stack, Table } from '@mantine/core'
import type { ReactNode } from 'react'
import type { TradePlanning } from '#shared/discipline/sizing/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { RMultiple, Unknown } from '../../journal/figures/Figures.tsx'
import { formatLots } from '../../journal/figures/prices.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { describePlan, planPrices } from './describePlan.ts'
import { FillButtons } from './FillButtons.tsx'

type Attached = NonNullable<TradePlanning['attached']>
type Row = [name: string, planned: string, done: string, inR: ReactNode, meaning: string]

const EXITS = {
  stopped: 'Stopped out, against the planned stop',
  early: 'Closed short of the target',
  target: 'Held to the target',
  noTarget: 'The plan had no target',
}

function compare(r: number | undefined, words: [below: string, same: string, above: string]): string {
  return r === undefined ? 'Not known' : words[r < 0 ? 0 : r > 0 ? 2 : 1]
}

function rowsOf({ plan, execution }: Attached, { facts, net, currency, closedAt }: TradeView): Row[] {
  const { entrySlip, size, stop, wasStopRemoved, exit, result } = execution
  const price = planPrices(plan)
  const stopMoved = compare(stop?.r, ['Wider than planned', 'As planned', 'Tightened'])
  return [
    [
      'Entry slip',
      price(plan.entry),
      price(facts.openPrice),
      <RMultiple key="r" r={entrySlip} />,
      compare(entrySlip, ['A worse price', 'As planned', 'A better price']),
    ],
    [
      'Size',
      formatLots(plan.lots),
      formatLots(facts.lots),
      size === undefined ? <Unknown key="r" /> : `${size.toFixed(2)}R`,
      compare(size && size - 1, ['Less at risk than planned', 'As planned', 'More at risk than planned']),
    ],
    [
      'Moved stop',
      price(plan.stop),
      price(stop?.price),
      <RMultiple key="r" r={stop?.r} />,
      wasStopRemoved
        ? 'Taken off while the trade was open'
        : stop
          ? stopMoved
          : 'No move of the stop was seen',
    ],
    [
      'Early exit',
      price(exit?.kind === 'stopped' ? plan.stop : plan.target),
      price(exit?.price),
      <RMultiple key="r" r={exit?.r} />,
      exit ? EXITS[exit.kind] : closedAt === null ? 'Not fully closed yet' : 'No exit price',
    ],
    [
      'Result',
      `1R = ${formatMoney(plan.risk, currency)}`,
      result === undefined || net === undefined ? '–' : formatMoney(net, currency, { signed: true }),
      <RMultiple key="r" r={result} />,
      'Net over the planned risk',
    ],
  ]
}

function Comparison({ attached, trade }: { attached: Attached; trade: TradeView }) {
  const [call, zone] = [useClient(), useZone()]
  const { savedAt, setup, emotion, rationale, checklist } = attached.plan
  const detaching = useAction(
    'Plan Not Changed',
    () => call('companion.detach', { trade: trade.id }),
    () => toast('Plan Detached', 'It waits for a fill again. The notes that it gave stay.'),
  )
  const detach = <SmallButton onClick={() => detaching.mutate()}>Detach</SmallButton>
  const kept =
    checklist.length > 0 && `${checklist.filter((one) => one.kept).length} of ${checklist.length} rules kept`
  return (
    <Panel title="Plan against execution" actions={detach}>
      <Table verticalSpacing={4} maw={820}>
        <Table.Thead>
          <Table.Tr>
            <Table.Td />
            <Table.Th className="figure">Planned</Table.Th>
            <Table.Th className="figure">Done</Table.Th>
            <Table.Th className="figure">In R</Table.Th>
            <Table.Td />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rowsOf(attached, trade).map(([name, planned, done, inR, meaning]) => (
            <Table.Tr key={name}>
              <Table.Th scope="row" pl={0}>
                {name}
              </Table.Th>
              <Table.Td className="figure">{planned}</Table.Td>
              <Table.Td className="figure">{done}</Table.Td>
              <Table.Td className="figure" fw={600}>
                {inR}
              </Table.Td>
              <Table.Td c="dimmed" pl="lg">
                {meaning}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <SmallPrint mt="xs" className="prose" dir="auto">
        {dotted([`Planned on ${formatMoment(savedAt, zone)}`, setup, kept, emotion])}
        {rationale && rationale !== trade.notes.rationale && `\n${rationale}`}
      </SmallPrint>
    </Panel>
  )
}

/** The trade beside the plan that it is linked to. */
export function PlanComparison({ trade }: { trade: TradeView }) {
  const query = useAnswer('companion.planning', { trade: trade.id })
  if (query.error) return <Failure query={query} failure="Failed to fetch the plan" />
  return query.data?.attached && <Comparison attached={query.data.attached} trade={trade} />
}

/** Saved plans that may be this trade's. */
export function PlanOffers({ trade }: { trade: TradeView }) {
  const query = useAnswer('companion.planning', { trade: trade.id })
  const zone = useZone()
  const offers = query.data?.offers ?? []
  if (query.error || offers.length === 0) return null
  return (
    <Panel title="Is this the trade that you planned?">
      <Stack gap="xs">
        {offers.map((plan) => (
          <Group key={plan.id} justify="space-between" gap="xs">
            <div>
              <Strong>{describePlan(plan)}</Strong>
              <SmallPrint>{dotted([formatMoment(plan.savedAt, zone), plan.setup, plan.emotion])}</SmallPrint>
            </div>
            <FillButtons plan={plan.id} trade={trade.id} />
          </Group>
        ))}
      </Stack>
    </Panel>
  )
}
