import { Menu } from '@mantine/core'
import { IconArrowsDiff } from '@tabler/icons-react'
import { during, where, without } from '#shared/journal/query/filter.ts'
import { splitPeriod } from '../../journal/filter/splitPeriod.ts'
import { barFilter, setBarFilter } from '../../journal/filter/useFilter.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import type { Change } from './useExploration.ts'

const PERIODS = [
  ['week', 'thisWeek', 'lastWeek'],
  ['month', 'thisMonth', 'lastMonth'],
  ['quarter', 'thisQuarter', 'lastQuarter'],
  ['year', 'thisYear', 'lastYear'],
] as const

const samePeriod = () => during(splitPeriod(barFilter()).period)

/** A is always the page's own filter, so a choice here may change that too. */
export function CompareMenu({ change }: { change: Change }) {
  function compareSides() {
    change({ against: [...samePeriod(), ...where({ side: 'SHORT' })], follows: true })
    setBarFilter([...without(barFilter(), 'side'), ...where({ side: 'LONG' })])
  }
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <SmallButton leftSection={<IconArrowsDiff size={14} />}>Compare</SmallButton>
      </Menu.Target>
      <Menu.Dropdown>
        {PERIODS.map(([name, present, last]) => (
          <Menu.Item
            key={name}
            onClick={() => {
              change({ against: during(last), follows: true })
              setBarFilter([...during(present), ...splitPeriod(barFilter()).conditions])
            }}
          >
            This {name} against last
          </Menu.Item>
        ))}
        <Menu.Item onClick={compareSides}>Longs against shorts</Menu.Item>
        <Menu.Divider />
        <Menu.Item onClick={() => change({ against: samePeriod(), follows: false })}>
          Against another filter or view
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
