import { SegmentedControl } from '@mantine/core'

export function SpacingSwitch({ byTrade, onChange }: { byTrade: boolean; onChange(byTrade: boolean): void }) {
  return (
    <SegmentedControl
      size="xs"
      className="screen-only"
      aria-label="Spacing"
      data={['By time', 'By trade']}
      value={byTrade ? 'By trade' : 'By time'}
      onChange={(chosen) => onChange(chosen === 'By trade')}
    />
  )
}
