import { Group, Loader, Stack, Switch, Text } from '@mantine/core'
import type { TerminalView } from '#shared/sources/terminals/calls.ts'
import { describeHistory } from '#shared/sources/terminals/describeHistory.ts'
import { callOwn } from '../../platform/api/session.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

export function PriceHistory({ id, history }: TerminalView) {
  const choose = useAction('Failed to read the price history', (on: boolean) =>
    callOwn('terminals.readHistory', { id, on }),
  )
  const isOn = choose.isPending ? choose.variables : history !== undefined
  const isReading = isOn && (choose.isPending || history?.isReading)
  return (
    <Stack gap={6}>
      <Switch
        label="Read its price history"
        description="Takes the bars of the symbols that you have traded from MT4's own files. It needs no exporter."
        checked={isOn}
        onChange={({ currentTarget }) => choose.mutate(currentTarget.checked)}
      />
      {isReading && (
        <Group gap="xs" c="dimmed" fz="sm">
          <Loader size="xs" /> Reading the price history...
        </Group>
      )}
      {isOn && !isReading && history && (
        <Text component="output" size="sm">
          {describeHistory(history)}
        </Text>
      )}
      {history?.problem && <Problem>{history.problem}</Problem>}
    </Stack>
  )
}
