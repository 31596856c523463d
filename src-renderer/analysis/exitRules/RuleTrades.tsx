import { Box, Stack, Table, UnstyledButton } from '@mantine/core'
import type { RuledTrade, RuleScope } from '#shared/analysis/exitRules/calls.ts'
import type { ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { differenceOf } from '#shared/analysis/exitRules/tally.ts'
import type { Unit } from '#shared/journal/columns/unit.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { Amount } from '../../journal/figures/Figures.tsx'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Headings } from '../../platform/ui/Headings.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Pager } from '../../platform/ui/Pager.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { TradeChart } from '../../sources/chart/TradeChart.tsx'
import { ENDINGS } from './endings.ts'
import { RuleMarks } from './RuleOnChart.tsx'
import { useLongAnswer } from './useLongAnswer.ts'
import { Cancelled, Working } from './Working.tsx'

const PAGE_SIZE = 8
const CHART_HEIGHT = 340

function DrawnTrade({ listed: { id, endedAt }, rule }: { listed: RuledTrade; rule: ExitRule }) {
  return (
    <Loaded query={useAnswer('trades.get', { id })} failure="Failed to fetch the trade" height={CHART_HEIGHT}>
      {(trade) => (
        <Box h={CHART_HEIGHT}>
          <TradeChart trade={trade} reach={endedAt} tools={<RuleMarks trade={trade} rule={rule} />} />
        </Box>
      )}
    </Loaded>
  )
}

interface RowProps {
  trade: RuledTrade
  /** What the trade's page is told: the list to step through, and the rule to draw. */
  state: { filter: TradeFilter; exitRule: ExitRule }
  unit: Unit
  isDrawn: boolean
  onDraw(): void
}

function Row({ trade, state, unit, isDrawn, onDraw }: RowProps) {
  const { id, symbol, side, openedAt, by, isAmbiguous, actual, simulated } = trade
  return (
    <Table.Tr
      className="opens"
      bg={isDrawn ? 'var(--mantine-primary-color-light)' : undefined}
      onClick={onDraw}
    >
      <Table.Td>
        <UnstyledButton className="figure" fz="sm" aria-pressed={isDrawn}>
          {formatMoment(openedAt, useZone())}
        </UnstyledButton>
      </Table.Td>
      <Table.Td fw={600}>{symbol}</Table.Td>
      <Table.Td>{side}</Table.Td>
      <Table.Td>
        {ENDINGS[by]}
        {isAmbiguous && ', ambiguous'}
      </Table.Td>
      <Table.Td className="figure">
        <Amount unit={unit} value={actual} />
      </Table.Td>
      <Table.Td className="figure">
        <Amount unit={unit} value={simulated ?? null} />
      </Table.Td>
      <Table.Td className="figure" fw={650}>
        <Amount unit={unit} value={simulated === undefined ? null : differenceOf({ actual, simulated })} />
      </Table.Td>
      <Table.Td ta="right">
        <TextLink to={tradePath(id)} state={state}>
          Open
        </TextLink>
      </Table.Td>
    </Table.Tr>
  )
}

interface RuleTradesProps {
  scope: RuleScope
  rule: ExitRule
  /** Of the trade on the chart. */
  place: number
  onPlace(place: number): void
}

/** A rule's trades, under the chart of one of them. */
export function RuleTrades({ scope, rule, place: wanted, onPlace }: RuleTradesProps) {
  const { query, work } = useLongAnswer('exitRules.trades', { ...scope, rule })
  if (work.isCancelled) return <Cancelled {...work} />
  if (query.isPending) return <Working {...work} />
  return (
    <Loaded query={query} failure="Failed to list the trades" height={CHART_HEIGHT}>
      {({ unit, trades }) => {
        const place = Math.min(wanted, trades.length - 1)
        const [drawn, first] = [trades[place], place - (place % PAGE_SIZE)]
        if (!drawn) return <Empty title="This rule could be tried on no trade" />
        return (
          <Stack gap="xs">
            <DrawnTrade key={drawn.id} listed={drawn} rule={rule} />
            <div>
              <Table.ScrollContainer minWidth={680} type="native">
                <Table aria-label="Trades" highlightOnHover horizontalSpacing="xs">
                  <Headings
                    words={['Opened', 'Symbol', 'Direction', 'Rule’s exit']}
                    figures={['You netted', 'With the rule', 'Difference', 'Trade']}
                  />
                  <Table.Tbody>
                    {trades.slice(first, first + PAGE_SIZE).map((trade, row) => (
                      <Row
                        key={trade.id}
                        {...{ trade, unit }}
                        state={{ filter: scope.filter, exitRule: rule }}
                        isDrawn={trade === drawn}
                        onDraw={() => onPlace(first + row)}
                      />
                    ))}
                  </Table.Tbody>
                </Table>
              </Table.ScrollContainer>
              <Pager
                page={first / PAGE_SIZE + 1}
                pageSize={PAGE_SIZE}
                total={trades.length}
                onPage={(page) => onPlace((page - 1) * PAGE_SIZE)}
              />
            </div>
          </Stack>
        )
      }}
    </Loaded>
  )
}
