import { Button, Group, Paper, Stack, Text } from '@mantine/core'
import { ACCOUNT_KINDS, KIND_NAMES, type AccountKind } from '#shared/journal/accounts/kind.ts'
import { unconfirmedAccounts } from '#shared/journal/accounts/shownAccounts.ts'
import { useAccounts, useClient } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

const ANSWERS = ACCOUNT_KINDS.filter((kind) => kind !== 'backtest')
/** More would push the curve out of sight. */
const AT_A_TIME = 2

/** Asks the kind of each account that is kept out of the real ones' totals until the trader says. */
export function KindQuestions() {
  const call = useClient()
  const accounts = unconfirmedAccounts(useAccounts())
  const answering = useAction(
    'Account Not Saved',
    (answer: { id: string; kind: AccountKind }) => call('accounts.update', answer),
    // Its import showed it alone. Now the usual accounts come back, with it if it is real.
    () => useScope.setState({ visited: [] }),
  )
  if (accounts.length === 0) return null
  return (
    <Paper withBorder p="sm">
      <Stack gap="xs">
        {accounts.slice(0, AT_A_TIME).map(({ id, name }) => (
          <Group key={id} component="section" aria-label={`Kind of ${name}`} gap="xs">
            <Text size="sm" flex="1 1 260px" className="prose">
              Is <bdi>{name}</bdi> a real account?
            </Text>
            <Group gap="xs">
              {ANSWERS.map((kind) => (
                <Button key={kind} size="xs" variant="light" onClick={() => answering.mutate({ id, kind })}>
                  {KIND_NAMES[kind]}
                </Button>
              ))}
            </Group>
          </Group>
        ))}
        <Hint>
          Until you say, an account's money is kept apart.
          {accounts.length > AT_A_TIME && ` ${accounts.length - AT_A_TIME} more to go.`}
        </Hint>
      </Stack>
    </Paper>
  )
}
