import { SegmentedControl, Tooltip } from '@mantine/core'
import { useCount, useCounting } from '../../platform/api/count.ts'

export function CountSwitch() {
  return (
    <Tooltip
      label="Count each position, as your broker does, or a basket and its copies as one idea"
      openDelay={400}
    >
      <SegmentedControl
        aria-label="Count"
        size="xs"
        data={[
          { value: 'positions', label: 'Positions' },
          { value: 'ideas', label: 'Ideas' },
        ]}
        value={useCount()}
        onChange={(count) => useCounting.setState({ count: count === 'ideas' ? count : 'positions' })}
      />
    </Tooltip>
  )
}
