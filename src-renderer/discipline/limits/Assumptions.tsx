import { Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import type { MoneyOut } from '#shared/journal/accounts/cashKind.ts'
import { describeAssumption, type Assumed, type Assumption } from '#shared/discipline/limits/assumptions.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { TinyButton } from '../../platform/ui/Buttons.tsx'
import { Confirm } from '../../platform/ui/Confirm.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

interface AssumptionsProps {
  account: string
  currency: string
  assumptions: Assumption[]
}

/** Why the room is smaller than the journal's totals would make it, each with the way to settle it. */
export function Assumptions({ account, currency, assumptions }: AssumptionsProps) {
  const [call, zone] = [useClient(), useZone()]
  const [doubted, doubt] = useState<{ trade?: string }>()
  const saying = useAction('Cash Entry Not Saved', (answer: { id: string; was: MoneyOut }) =>
    call('accounts.sayMoneyOut', answer),
  )

  function answers({ kind, id = '', isDeleted }: Assumed) {
    if (isDeleted) return <TinyButton onClick={() => doubt({ trade: id })}>It Never Happened</TinyButton>
    if (kind !== 'moneyOut') {
      return (
        <TextLink to={tradePath(id)} size="xs">
          Open the trade
        </TextLink>
      )
    }
    return (
      <>
        <TinyButton onClick={() => saying.mutate({ id, was: 'withdrawal' })}>Withdrawal</TinyButton>
        <TinyButton onClick={() => saying.mutate({ id, was: 'charge' })}>Fee or Dividend</TinyButton>
      </>
    )
  }

  if (assumptions.length === 0) return null
  return (
    <Stack gap="xs" pl="sm" style={{ borderLeft: '2px solid var(--caution)' }}>
      {assumptions.map((assumption) => (
        <Stack key={assumption.kind} gap={4}>
          <Group gap="xs">
            <Text size="sm">{describeAssumption(assumption, currency)}</Text>
            {assumption.kind === 'deleted' && assumption.count > 1 && (
              <TinyButton onClick={() => doubt({})}>Stop Counting All</TinyButton>
            )}
          </Group>
          {assumption.latest.map(
            (one) =>
              one.id && (
                <Group key={one.id} gap="xs">
                  <SmallPrint className="prose">
                    {dotted([
                      formatMoment(one.at, zone),
                      one.label,
                      one.amount ? formatMoney(-one.amount, currency) : null,
                    ])}
                  </SmallPrint>
                  {answers(one)}
                </Group>
              ),
          )}
        </Stack>
      ))}
      {doubted && (
        <Confirm
          title={doubted.trade ? 'Stop counting this trade?' : 'Stop counting deleted trades?'}
          action="Stop Counting"
          failure="Failed to change the limits"
          onConfirm={() => call('limits.stopCounting', { account, ...doubted })}
          onClose={() => doubt(undefined)}
        >
          Do this only for a mistaken entry or a duplicate. If the money was really lost, Pipbook will show
          more room than your account has.
        </Confirm>
      )}
    </Stack>
  )
}
