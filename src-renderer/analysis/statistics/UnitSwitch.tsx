import { Group, SegmentedControl, Select } from '@mantine/core'
import { isMoney, marketIn, UNIT_KINDS, type UnitKind } from '#shared/journal/columns/unit.ts'
import type { ChosenUnit } from '#shared/journal/query/units.ts'
import { CountSwitch } from '../../journal/ideas/CountSwitch.tsx'
import { useMeasure } from './measure.ts'

export const OTHER_UNITS: { value: UnitKind; label: string }[] = [
  { value: 'r', label: 'R' },
  { value: 'percent', label: '%' },
  { value: 'pips', label: 'Pips' },
]

interface UnitSwitchProps {
  /** Where the screen shows one currency or one market at a time, those to choose from. */
  among?: Partial<ChosenUnit>
}

/** What the figures count, and what they are measured in. */
export function UnitSwitch({ among = {} }: UnitSwitchProps) {
  const { unit: kind, currency } = useMeasure()
  const { unit, currencies = [], markets = [] } = among
  const inMoney = currencies.length > 1 ? currencies.map((one) => one.currency) : ['Money']
  function choose(chosen: string) {
    const other = UNIT_KINDS.find((one) => one === chosen)
    useMeasure.setState(
      other ? { unit: other } : { unit: 'money', ...(inMoney.length > 1 && { currency: chosen }) },
    )
  }
  return (
    <Group className="screen-only" gap="xs">
      <CountSwitch />
      {unit && !isMoney(unit) && markets.length > 1 && (
        <Select
          aria-label="Pips of"
          size="xs"
          w={110}
          data={markets.map(({ market }) => market)}
          value={marketIn(unit)}
          onChange={(market) => market && useMeasure.setState({ market })}
        />
      )}
      <SegmentedControl
        aria-label="Unit"
        size="xs"
        data={[...inMoney, ...OTHER_UNITS]}
        value={
          kind === 'money'
            ? ([currency, unit].find((one) => one && inMoney.includes(one)) ?? inMoney[0])
            : kind
        }
        onChange={choose}
      />
    </Group>
  )
}
