import { Paper, Text } from '@mantine/core'
import { faultsOf, type CopyFault } from '#shared/discipline/sizing/copies.ts'
import { sideOf } from '#shared/discipline/sizing/plan.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { useAccounts, useAnswer, useZone } from '../../platform/api/queries.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Failure } from '../../platform/ui/States.tsx'

const FAULTS = {
  missing: 'the copy is missing',
  unheard: 'no copy seen, but its terminal is offline',
  noStop: 'no stop',
}

const describe = (fault: CopyFault) =>
  fault.kind === 'slipped' ? `filled ${fault.r.toFixed(2)}R worse than the best` : FAULTS[fault.kind]

interface CopyFaultsProps {
  accounts: string[]
  symbol: string
  prices: { entry: Decimal; stop: Decimal }
}

/** Shows once one of the accounts holds the trade. */
export function CopyFaults({ accounts, symbol, prices }: CopyFaultsProps) {
  const side = sideOf(prices)
  const query = useAnswer('companion.copies', { accounts, symbol, side })
  const [names, zone] = [useAccounts(), useZone()]
  useAgeing(query, true)
  if (query.error) return <Failure query={query} failure="Failed to check the copies" />
  if (!query.data) return null
  const { copies, openedAt } = query.data
  const faults = faultsOf(copies, side, Math.abs(Number(prices.entry) - Number(prices.stop)))
  return (
    <Paper component="section" aria-label="Copies" aria-live="polite" withBorder px="sm" py={6}>
      <Text size="xs">
        Filled in {copies.filter(({ fill }) => fill).length} of {copies.length} accounts,{' '}
        {formatMoment(openedAt, zone)}.
      </Text>
      {copies.map(({ account }, index) => {
        const own = faults[index] ?? []
        const isDoubt = own[0]?.kind === 'unheard'
        return (
          own.length > 0 && (
            <Text
              key={account}
              size="xs"
              fw={isDoubt ? undefined : 600}
              c={isDoubt ? 'dimmed' : 'var(--caution)'}
            >
              {names.find(({ id }) => id === account)?.name}: {own.map(describe).join(', and ')}.
            </Text>
          )
        )
      })}
    </Paper>
  )
}
