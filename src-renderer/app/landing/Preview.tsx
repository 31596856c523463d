import { Group, Text } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { Pnl, Signed } from '../../journal/figures/Figures.tsx'
import { formatShort } from '../../platform/ui/format.ts'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import classes from './landing.module.css'

/** Three made-up trading weeks. */
const DAYS = [180, -95, 240, 0, 130, -160, -70, 310, 85, 0, 220, -110, 145, 260, 105]
const BALANCES = DAYS.reduce((totals, net) => [...totals, (totals.at(-1) ?? 0) + net], [0])
const NET = BALANCES.at(-1) ?? 0
const LINE = BALANCES.map((total, day) => `${(day * 100) / DAYS.length},${96 - (92 * total) / NET}`).join(' ')

export function Preview() {
  return (
    <figure className={classes.preview}>
      <div aria-hidden>
        <Group justify="space-between" wrap="nowrap" gap="xs">
          <div>
            <Hint fw={500}>Net P&L</Hint>
            <Text fz={{ base: 24, md: 32 }} fw={650} lh={1.2}>
              <Pnl amount={NET} currency="USD" />
            </Text>
          </div>
          <Group gap={6} c="var(--accent)" fz={{ base: 'xs', md: 'sm' }} fw={500} wrap="nowrap">
            <IconCircleCheck size={16} style={{ flexShrink: 0 }} /> Matches the broker
          </Group>
        </Group>
        <svg className={classes.curve} viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${LINE} 100,100`} />
          <polyline points={LINE} />
        </svg>
        <div className={classes.days}>
          {DAYS.map((net, day) => (
            <div key={day} data-tone={net > 0 ? 'gain' : net < 0 ? 'loss' : 'even'}>
              {net === 0 ? '–' : <Signed text={formatShort(net, 'USD')} />}
            </div>
          ))}
        </div>
      </div>
      <SmallPrint component="figcaption" mt="sm">
        An illustration, with made-up trades.
      </SmallPrint>
    </figure>
  )
}
