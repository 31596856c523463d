import { Paper, Table } from '@mantine/core'
import { useNavigate } from 'react-router-dom'
import { type SharedJournal } from '#shared/coaching/humanMentors/views.ts'
import { ListedNet, ListedResult } from '../../journal/trades/ListedFigures.tsx'
import { RMultiple } from '../../journal/figures/Figures.tsx'
import { formatLots } from '../../journal/figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Headings } from '../../platform/ui/Headings.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { EmptyPanel } from '../../platform/ui/States.tsx'
import { MenteePager } from './MenteePager.tsx'
import { sharedPath } from './paths.ts'

interface SharedTradesProps {
  mentorship: string
  journal: SharedJournal
}

export function SharedTrades({ mentorship, journal }: SharedTradesProps) {
  const navigate = useNavigate()
  const { trades, zone, page, total, accounts } = journal
  if (total === 0) {
    return <EmptyPanel title="No shared trade in this period" />
  }
  const words = ['Date', 'Symbol', 'Side', ...(accounts.length > 1 ? ['Account'] : []), 'Setup', 'Result']
  return (
    <Paper withBorder>
      <Table.ScrollContainer minWidth={620} type="native">
        <Table aria-label="Trades" highlightOnHover horizontalSpacing="sm">
          <Headings words={words} figures={journal.money ? ['Lots', 'Net', 'R'] : ['R']} />
          <Table.Tbody>
            {trades.map(({ id, instrument, side, account, setup, openedAt, outcome }) => {
              const path = sharedPath(mentorship, { kind: 'trade', id })
              const { money } = outcome
              const part = money?.part
              return (
                <Table.Tr
                  key={id}
                  className="opens"
                  onClick={(event) => event.defaultPrevented || navigate(path)}
                >
                  <Table.Td>
                    <span className="figure">
                      {formatMoment(part?.at ?? outcome.closedAt ?? openedAt, zone)}
                    </span>
                  </Table.Td>
                  <Table.Td>
                    <TextLink to={path} c="inherit" size="sm" fw={600}>
                      {instrument}
                    </TextLink>
                  </Table.Td>
                  <Table.Td>{side ?? '–'}</Table.Td>
                  {accounts.length > 1 && <Table.Td className="prose">{isolated(account)}</Table.Td>}
                  <Table.Td c="dimmed" className="prose">
                    {isolated(setup ?? '–')}
                  </Table.Td>
                  <Table.Td>
                    <ListedResult result={outcome.result} part={part} />
                  </Table.Td>
                  {money && (
                    <>
                      <Table.Td className="figure">{formatLots(money.lots)}</Table.Td>
                      <Table.Td className="figure" fw={600}>
                        <ListedNet {...money} />
                      </Table.Td>
                    </>
                  )}
                  <Table.Td className="figure">
                    <RMultiple r={part?.counts === false ? null : outcome.r} assumed={outcome.assumed} />
                  </Table.Td>
                </Table.Tr>
              )
            })}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      <MenteePager page={page} total={total} />
    </Paper>
  )
}
