import { Group, Paper, Text, ThemeIcon } from '@mantine/core'
import { IconSparkles } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import type { CoreEvent } from '#shared/platform/api/protocol.ts'
import { useCoreEvent } from '../../platform/api/useCoreEvent.ts'
import { Hint, Strong } from '../../platform/ui/Texts.tsx'
import classes from './rewards.module.css'

const SHOWN_FOR = 3000

/** Apart from the other toasts, so that it never takes the place of an Undo. */
export function RewardToast() {
  const [earned, setEarned] = useState<Extract<CoreEvent, { type: 'earned' }>>()
  useCoreEvent((event) => event.type === 'earned' && setEarned(event))
  useEffect(() => {
    const timer = earned && setTimeout(setEarned, SHOWN_FOR, undefined)
    return () => clearTimeout(timer)
  }, [earned])

  const { awards = [], badges = [] } = earned ?? {}
  const points = awards.reduce((total, award) => total + award.points, 0)
  return (
    <output aria-label="Rewards">
      {earned && (
        <Paper className={classes.toast} withBorder shadow="lg" px="md" py="xs">
          <Group gap="sm" wrap="nowrap">
            <ThemeIcon radius="xl" size={34}>
              <IconSparkles size={18} />
            </ThemeIcon>
            <div>
              {points > 0 && <Text fw={700}>+{points} points!</Text>}
              <Hint>{awards.map(({ reason }) => reason).join(' · ')}</Hint>
              {badges.length > 0 && <Strong>Badge unlocked: {badges.join(', ')}</Strong>}
            </div>
          </Group>
        </Paper>
      )}
    </output>
  )
}
