import { Button, Group } from '@mantine/core'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

/** Asked before the exporter goes into a terminal of a prop firm that restricts Expert Advisors. */
export function FirmRule({ id, rule, onClose }: { id: string; rule: string; onClose(): void }) {
  const watch = useAction(
    'No folder was added',
    () => callOwn('terminals.watchFolder', {}),
    (watched) => watched && onClose(),
  )
  const install = useAction('Failed to copy the exporter', () =>
    callOwn('terminals.install', { id, firmAllows: true }),
  )
  return (
    <Problem title="The exporter may break your firm's rules">
      {rule} Instead, you can save statements to a folder that Pipbook watches. That runs nothing in
      MetaTrader.
      <Group gap="xs" mt="xs">
        <Button size="xs" {...watch.buttonProps()}>
          Watch Statements Instead
        </Button>
        <SmallButton {...install.buttonProps()}>My Firm Allows It</SmallButton>
        <SmallButton onClick={onClose}>Cancel</SmallButton>
      </Group>
    </Problem>
  )
}
