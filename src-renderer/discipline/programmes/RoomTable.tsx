import { Group, Paper, Table, Text, Tooltip } from '@mantine/core'
import { IconCalculator } from '@tabler/icons-react'
import type { Floor } from '#shared/discipline/limits/floors.ts'
import { isEstimate, type LimitStatus } from '#shared/discipline/limits/status.ts'
import { likelyOutcome } from '#shared/discipline/programmes/programme.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { companionPath } from '#shared/platform/desktop/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { accountPath } from '../../journal/accounts/accountPath.ts'
import { Pnl, Unknown } from '../../journal/figures/Figures.tsx'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useShow } from '../../platform/ui/useShow.ts'
import { BasisBadge, doubtOf } from '../limits/Basis.tsx'
import { LEVEL_COLORS } from '../limits/Room.tsx'
import { useStatuses } from '../limits/useStatuses.ts'

/** The heading and five and a half rows, so that the curve stays in sight and a longer list shows that it scrolls. */
const MOST_HEIGHT = 230

/** The one thing about an account that most needs the trader. */
function noticeOf(status: LimitStatus, hasOffer: boolean): string | undefined {
  const { halt, assumptions, weekend, largestSize, tradesPerDay, riskPerTrade } = status
  if (halt) return halt.isFinal ? 'Looks breached' : 'Limit breached'
  if (weekend && weekend.level !== 'within') return 'Close for the weekend'
  if (largestSize?.level === 'reached') return 'Over the largest size'
  if (riskPerTrade?.gap === 'unbounded') return 'A position has no stop'
  if (riskPerTrade?.level === 'reached') return 'Over the risk per trade'
  if (tradesPerDay?.level === 'reached') return 'No trades left today'
  if (likelyOutcome(status) === 'passed')
    return status.rules.transfers === 'payouts' ? 'Looks passed' : 'Target met'
  if (hasOffer) return 'Fee or payout?'
  return assumptions.length > 0 ? 'Room held back' : undefined
}

function RoomCell({ floor, currency }: { floor: Floor | undefined; currency: string }) {
  if (!floor) return <Unknown />
  return (
    <Tooltip label={`What can still be lost, under a limit of ${formatMoney(floor.allowed, currency)}.`}>
      <Text span inherit fw={600} c={LEVEL_COLORS[floor.isUnknown ? 'near' : floor.level]}>
        {floor.isUnknown ? 'Not known' : formatMoney(floor.room, currency)}
      </Text>
    </Tooltip>
  )
}

function Row({
  account: { id, name, currency },
  status,
  hasOffer,
}: {
  account: Account
  status: LimitStatus
  hasOffer: boolean
}) {
  const [show, zone] = [useShow(), useZone()]
  const { dailyLoss, maxLoss, target, today, halt, funds } = status
  const [notice, doubt] = [noticeOf(status, hasOffer), doubtOf(funds, zone)]
  return (
    <Table.Tr>
      <Table.Td w="26%" miw={120}>
        <TextLink to={accountPath(id)} size="sm" fw={600} truncate display="block" className="yields">
          {isolated(name)}
        </TextLink>
      </Table.Td>
      {[dailyLoss, maxLoss].map((floor, index) => (
        <Table.Td key={index} className="figure">
          <RoomCell floor={floor} currency={currency} />
        </Table.Td>
      ))}
      <Table.Td className="figure">
        <Pnl amount={today} currency={currency} />
      </Table.Td>
      <Table.Td className="figure" visibleFrom="md">
        {target ? formatMoney(target.profit, currency) : <Unknown />}
        {target && <SmallPrint span> of {formatMoney(target.goal, currency)}</SmallPrint>}
      </Table.Td>
      <Table.Td>
        <Group gap="xs" justify="flex-end" wrap="nowrap">
          {notice && (
            <TextLink
              to={accountPath(id)}
              size="xs"
              fw={600}
              c={halt ? 'var(--loss)' : undefined}
              className="figure"
            >
              {notice}
            </TextLink>
          )}
          <Tooltip label={doubt} disabled={!doubt}>
            <Group>
              <BasisBadge isEstimate={isEstimate(status)} />
            </Group>
          </Tooltip>
          <QuietIconButton
            label={`Lot size for ${name}`}
            Icon={IconCalculator}
            disabled={halt !== undefined}
            onClick={() => show(companionPath(id))}
          />
        </Group>
      </Table.Td>
    </Table.Tr>
  )
}

/** The room of each of the accounts that has limits, and whose phase is not over. */
export default function RoomTable({ accounts }: { accounts: Account[] }) {
  const { query, statusOf } = useStatuses()
  const offers = useAnswer('ledger.offers', {}).data ?? []
  if (query.error) return <Failure query={query} failure="Failed to work out the limits" />
  const rows = accounts.flatMap((account) => {
    const status = statusOf(account.id)
    const isOver = status?.halt?.cause === 'passed' || status?.halt?.cause === 'failed'
    return status && !isOver ? [{ account, status }] : []
  })
  if (rows.length === 0) return null
  const heading = rows.every(({ account: { kind } }) => kind === 'evaluation' || kind === 'funded')
    ? 'Prop accounts'
    : 'Accounts with limits'
  return (
    <Paper component="section" aria-label={heading} withBorder px={6} style={{ overflow: 'hidden' }}>
      <Table.ScrollContainer minWidth={0} maxHeight={MOST_HEIGHT} type="native">
        <Table verticalSpacing={3} stickyHeader>
          <Table.Thead>
            <Table.Tr h={34}>
              <Table.Th>{heading}</Table.Th>
              <Table.Th className="figure">Room today</Table.Th>
              <Table.Th className="figure">Room overall</Table.Th>
              <Table.Th className="figure">Today</Table.Th>
              <Table.Th className="figure" visibleFrom="md">
                Target
              </Table.Th>
              <Table.Th className="figure">State</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map((row) => (
              <Row
                key={row.account.id}
                {...row}
                hasOffer={offers.some(({ account }) => account === row.account.id)}
              />
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Paper>
  )
}
