import { Group, NativeSelect, Text } from '@mantine/core'
import { IconExternalLink } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import type { SizingInputs } from '#shared/discipline/sizing/calls.ts'
import { describeAssumption } from '#shared/discipline/limits/assumptions.ts'
import { isEstimate } from '#shared/discipline/limits/status.ts'
import { accountPath } from '../../journal/accounts/accountPath.ts'
import { BasisBadge, doubtOf } from '../limits/Basis.tsx'
import { Room } from '../limits/Room.tsx'
import { useAccounts, useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useShow } from '../../platform/ui/useShow.ts'

interface AccountHeadingProps {
  inputs: SizingInputs
  onAccount(id: string): void
  /** Stands beside the account. */
  children: ReactNode
}

/** The account, and the room that its limits leave. */
export function AccountHeading({
  inputs: { account, funds, status, market },
  onAccount,
  children,
}: AccountHeadingProps) {
  const [accounts, zone, show] = [useAccounts(), useZone(), useShow()]
  const doubt = doubtOf(funds, zone)
  const { dailyLoss, maxLoss, halt, weekend, assumptions = [] } = status ?? {}
  return (
    <>
      <Group gap={8} wrap="nowrap">
        <NativeSelect
          size="xs"
          flex={1}
          aria-label="Account"
          data={accounts.map(({ id, name }) => ({ value: id, label: name }))}
          value={account}
          onChange={(event) => onAccount(event.target.value)}
        />
        {children}
        <BasisBadge isEstimate={status ? isEstimate(status) : doubt !== undefined} />
        <IconButton
          size={30}
          label="Open Pipbook"
          Icon={IconExternalLink}
          onClick={() => show('/dashboard')}
        />
      </Group>
      {(dailyLoss ?? maxLoss) ? (
        <Group align="flex-start" wrap="nowrap">
          {dailyLoss && (
            <Room compact label="Room today" floor={dailyLoss} halt={halt} currency={market.currency} />
          )}
          {maxLoss && (
            <Room compact label="Room overall" floor={maxLoss} halt={halt} currency={market.currency} />
          )}
        </Group>
      ) : (
        <SmallPrint>
          No loss limit caps the size.{' '}
          <TextButton onClick={() => show(accountPath(account))}>Set limits</TextButton>
        </SmallPrint>
      )}
      {weekend?.isClosing && (
        <Text fz={11} lh={1.3} c="var(--caution)">
          This account may hold nothing over the weekend, from {formatMoment(weekend.closesAt, zone)}.
        </Text>
      )}
      {assumptions.length > 0 && (
        <Text fz={11} lh={1.3} c="var(--caution)">
          {assumptions.map((one) => describeAssumption(one, market.currency)).join(' ')}{' '}
          <TextButton onClick={() => show(accountPath(account))}>Review</TextButton>
        </Text>
      )}
      {doubt && (
        <Text fz={11} lh={1.3} c="dimmed">
          {doubt}
        </Text>
      )}
    </>
  )
}
