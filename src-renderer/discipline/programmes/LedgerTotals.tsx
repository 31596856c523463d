import { Table } from '@mantine/core'
import type { Totals } from '#shared/discipline/programmes/ledger.ts'
import type { Programme } from '#shared/discipline/programmes/programme.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { counted } from '#shared/platform/text/words.ts'
import { Nets, Unknown } from '../../journal/figures/Figures.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { Headings } from '../../platform/ui/Headings.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { StatCard, StatRow } from '../../platform/ui/StatCard.tsx'

/** One line for each currency. */
function Sums({ money, of }: Pick<Totals, 'money'> & { of: 'spent' | 'received' }) {
  if (money.length === 0) return <Unknown />
  return money.map((one) => <div key={one.currency}>{formatMoney(one[of], one.currency)}</div>)
}

const passRate = ({ passed, failed }: Totals) => `${Math.round((100 * passed) / (passed + failed))}%`

export function TotalCards({ totals, programmes }: { totals: Totals; programmes: Programme[] }) {
  const { money, passed, failed } = totals
  const [next] = programmes
    .flatMap(({ name, nextPayout: day }) => (day ? [{ name, day }] : []))
    .sort((a, b) => a.day.localeCompare(b.day))
  return (
    <StatRow>
      <StatCard label="Spent" explanation="Fees and resets.">
        <Sums money={money} of="spent" />
      </StatCard>
      <StatCard label="Received" explanation="Your share of payouts, and refunds.">
        <Sums money={money} of="received" />
      </StatCard>
      <StatCard label="Net" explanation="Received less spent. Currencies are never added.">
        <Nets nets={money} />
      </StatCard>
      <StatCard
        label="Pass rate"
        explanation="Of the evaluations that have ended. One is passed with its last phase, and failed with any."
        detail={
          passed + failed > 0 ? `${passed} of ${counted(passed + failed, 'evaluation')}` : 'None has ended'
        }
      >
        {passed + failed > 0 ? passRate(totals) : <Unknown />}
      </StatCard>
      <StatCard
        label="Next payout"
        explanation="The programme's days between payouts, from the last one or else from the first funded trade."
        detail={next && isolated(next.name)}
      >
        {next ? formatDay(next.day) : <Unknown />}
      </StatCard>
    </StatRow>
  )
}

interface TotalsTableProps {
  title: string
  heading: string
  rows: (Totals & { name: string })[]
  nameOf(name: string): string
}

export function TotalsTable({ title, heading, rows, nameOf }: TotalsTableProps) {
  return (
    <Panel title={title}>
      <Table aria-label={title}>
        <Headings words={[heading]} figures={['Spent', 'Received', 'Net', 'Passed']} />
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={row.name}>
              <Table.Td className="prose">{nameOf(row.name)}</Table.Td>
              <Table.Td className="figure">
                <Sums money={row.money} of="spent" />
              </Table.Td>
              <Table.Td className="figure">
                <Sums money={row.money} of="received" />
              </Table.Td>
              <Table.Td className="figure" fw={600}>
                <Nets nets={row.money} />
              </Table.Td>
              <Table.Td className="figure">
                {row.passed + row.failed > 0 ? (
                  <span title={passRate(row)}>
                    {row.passed} of {row.passed + row.failed}
                  </span>
                ) : (
                  <Unknown />
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Panel>
  )
}
