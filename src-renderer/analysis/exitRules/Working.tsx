import { Button, Group, Progress } from '@mantine/core'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { EmptyPanel } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import type { Work } from './useLongAnswer.ts'

export function Working({ fraction = 0, cancel }: Work) {
  return (
    <Group flex={1} wrap="nowrap">
      <Hint>Following each trade through its bars</Hint>
      <Progress flex={1} maw={320} value={100 * fraction} aria-label="Trades followed" />
      <SmallButton onClick={cancel}>Cancel</SmallButton>
    </Group>
  )
}

export function Cancelled({ resume }: Work) {
  return (
    <EmptyPanel title="Cancelled" text="A shorter period or a narrower filter is quicker.">
      <Button variant="default" onClick={resume}>
        Start Again
      </Button>
    </EmptyPanel>
  )
}
