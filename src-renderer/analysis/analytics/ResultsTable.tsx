import { Button, Table, Tooltip, UnstyledButton } from '@mantine/core'
import { useState } from 'react'
import type { Results } from '#shared/analysis/analytics/groups.ts'
import type { Unit } from '#shared/journal/columns/unit.ts'
import { FEWEST_DAYS, FEWEST_TRADES } from '#shared/analysis/statistics/thresholds.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { Amount, Percent } from '../../journal/figures/Figures.tsx'
import { Headings } from '../../platform/ui/Headings.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { wordsFor } from '../statistics/explanations.ts'
import { Beneath } from './Beneath.tsx'
import { amountRange, percentRange } from './ranges.ts'
import { ResultBar } from './ResultBar.tsx'

export interface ResultsRow
  extends
    Pick<Results, 'trades' | 'winRate' | 'total'>,
    Partial<Omit<Results, 'trades' | 'winRate' | 'total'>> {
  name: string
  onOpen(): void
}

interface ResultsTableProps {
  /** What the first column holds. */
  heading: string
  rows: ResultsRow[]
  unit: Unit
  /** Shows each row's average, and how sure it and the win rate are. */
  withRanges?: boolean
  /** Rows beyond this many are hidden until a button is pressed. */
  most?: number
}

function Average({ row, unit }: { row: ResultsRow; unit: Unit }) {
  const { mean = null, meanRange, isSmall } = row
  return (
    <Table.Td className="figure">
      <Amount unit={unit} value={mean} />
      {isSmall ? (
        <Tooltip
          label={`Luck swamps a group of under ${FEWEST_TRADES} trades, or of under ${FEWEST_DAYS} days.`}
        >
          <SmallPrint fs="italic">too few to judge</SmallPrint>
        </Tooltip>
      ) : (
        meanRange && <Beneath>{amountRange(unit, meanRange)}</Beneath>
      )}
    </Table.Td>
  )
}

export function ResultsTable({ heading, rows, unit, withRanges, most = 24 }: ResultsTableProps) {
  const [limit, setLimit] = useState(most)
  // Hide the middle rows: the best and the worst groups matter most.
  const tail = withRanges && rows.length > limit ? Math.floor(limit / 2) : 0
  const shown = [...rows.slice(0, limit - tail), ...rows.slice(rows.length - tail)]
  const totals = shown.map(({ total }) => total)
  return (
    <>
      <Table.ScrollContainer minWidth={0} type="native">
        <Table
          aria-label={heading}
          highlightOnHover
          horizontalSpacing="xs"
          verticalSpacing={withRanges ? 4 : 7}
        >
          <Headings words={[heading]} figures={['Trades', 'Win rate', ...(withRanges ? ['Average'] : [])]}>
            <Table.Th className="figure" colSpan={2}>
              Net
            </Table.Th>
          </Headings>
          <Table.Tbody>
            {shown.map((row) => {
              const { name, trades, covered = trades, winRate, winRateRange, total } = row
              return (
                <Table.Tr key={name} className="opens" onClick={row.onOpen}>
                  <Table.Td>
                    <UnstyledButton fz="sm" fw={600} miw={90} style={{ overflowWrap: 'anywhere' }}>
                      <bdi>{name}</bdi>
                    </UnstyledButton>
                  </Table.Td>
                  <Table.Td className="figure">
                    {formatCount(trades)}
                    {covered < trades && (
                      <Beneath>{`${formatCount(covered)} with ${wordsFor(unit).name}`}</Beneath>
                    )}
                  </Table.Td>
                  <Table.Td className="figure">
                    <Percent value={winRate} />
                    {winRateRange && <SmallPrint>{percentRange(winRateRange)}</SmallPrint>}
                  </Table.Td>
                  {withRanges && <Average row={row} unit={unit} />}
                  <Table.Td w="22%" pl="lg">
                    <ResultBar value={total} among={totals} />
                  </Table.Td>
                  <Table.Td className="figure" fw={600} w={1}>
                    <Amount unit={unit} value={covered > 0 || total !== 0 ? total : null} />
                  </Table.Td>
                </Table.Tr>
              )
            })}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      {rows.length > limit && (
        <Button variant="subtle" size="xs" mt="xs" onClick={() => setLimit(limit + 100)}>
          Show {Math.min(100, rows.length - limit)} more{tail > 0 && ' between the best and the worst'}
        </Button>
      )}
    </>
  )
}
