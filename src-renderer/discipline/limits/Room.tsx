import { Progress, Stack, Text } from '@mantine/core'
import type { Floor } from '#shared/discipline/limits/floors.ts'
import type { Halt } from '#shared/discipline/limits/halt.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

export const LEVEL_COLORS = { within: undefined, near: 'var(--caution)', reached: 'var(--loss)' }

interface RoomProps {
  label: string
  floor: Floor
  currency: string
  halt?: Halt
  /** Without the line about the floor. */
  compact?: boolean
}

function stateOf({ isBreached, level, breachedOn, isUnknown }: Floor, halt?: Halt): string | undefined {
  if (halt?.isFinal) return halt.cause === 'passed' ? 'Phase passed' : 'Account breached'
  if (isUnknown) return 'A loss has no amount'
  if (isBreached) return 'Limit breached'
  if (level === 'reached') return halt ? 'Limit breached' : 'At the limit'
  if (breachedOn) return `Went past the limit on ${formatDay(breachedOn)}`
  return level === 'near' ? '80% or more used' : undefined
}

/** How far the equity can fall before a floor. The bar fills as the limit is used. */
export function Room({ label, floor, currency, halt, compact }: RoomProps) {
  const [room, allowed] = [Number(floor.room), Number(floor.allowed)]
  const used = room <= 0 ? 100 : Math.max(0, 100 * (1 - room / allowed))
  const color =
    halt?.cause === 'passed'
      ? 'var(--mantine-color-dimmed)'
      : LEVEL_COLORS[floor.isUnknown ? 'near' : floor.level]
  const state = stateOf(floor, halt)
  const limit = `Limit ${formatMoney(floor.allowed, currency)}`
  const terms = floor.isUnknown ? limit : `${limit} · floor ${formatMoney(floor.floor, currency)}`
  return (
    <Stack gap={4} flex={compact ? 1 : '1 1 230px'} miw={0} maw={420}>
      <Figure
        label={label}
        size={compact ? 15 : 24}
        explanation={compact ? terms : 'Equity less the floor: what can still be lost before the limit.'}
      >
        <span style={{ color }}>{floor.isUnknown ? 'Not known' : formatMoney(floor.room, currency)}</span>
      </Figure>
      <Progress aria-label={`${label}: share used`} size={compact ? 'xs' : 'sm'} value={used} color={color} />
      {!compact && <SmallPrint>{terms}</SmallPrint>}
      {state && (
        <Text size="xs" fw={600} c={color ?? 'var(--caution)'}>
          {state}
        </Text>
      )}
    </Stack>
  )
}
