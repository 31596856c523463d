import { Button, Group, NativeSelect, Text } from '@mantine/core'
import { useState } from 'react'
import { describeHalt } from '#shared/discipline/limits/halt.ts'
import {
  likelyOutcome,
  nextPhase,
  phaseName,
  runningLogin,
  type Login,
  type Programme,
} from '#shared/discipline/programmes/programme.ts'
import { offerUndo } from '../../journal/undo/undo.tsx'
import { useAccounts, useAnswer, useClient } from '../../platform/api/queries.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { useAction } from '../../platform/ui/useAction.ts'
import { useStatuses } from '../limits/useStatuses.ts'

const TITLES = { passed: 'Phase Passed', failed: 'Phase Failed' }
const BY_HAND = 'new'

export function useEnding({ id }: Programme, login: Login) {
  const call = useClient()
  return useAction(
    'Not Saved',
    (outcome: 'passed' | 'failed' | null) => call('programmes.end', { id, login: login.id, outcome }),
    (done, outcome) =>
      offerUndo(call, done, outcome ? TITLES[outcome] : 'Phase Reopened', isolated(login.name)),
  )
}

function Verdict({ programme, login }: { programme: Programme; login: Login }) {
  const status = useStatuses().statusOf(login.account)
  const ending = useEnding(programme, login)
  const outcome = status && likelyOutcome(status)
  if (!outcome) return null
  const name = phaseName(programme, login.phase)
  return (
    <Group gap="xs">
      <Text size="sm" flex="1 1 280px">
        <b>
          {name === 'Funded' ? 'The funded account' : name} looks{' '}
          {outcome === 'passed' ? 'passed' : 'breached'}.
        </b>{' '}
        {status.halt ? describeHalt(status.halt) : 'Every objective is met.'} Confirm it once the firm has.
      </Text>
      <Button size="xs" {...ending.buttonProps(outcome)}>
        {outcome === 'passed' ? 'Confirm Pass' : 'Confirm Breach'}
      </Button>
    </Group>
  )
}

function LinkLogin({ programme, next }: { programme: Programme; next: number }) {
  const call = useClient()
  const linked = useAnswer('programmes.list', {}).data?.flatMap(({ logins }) =>
    logins.map(({ account }) => account),
  )
  const free = useAccounts().filter(
    ({ id, kind, archived, currency }) =>
      !linked?.includes(id) && !archived && kind !== 'backtest' && currency === programme.currency,
  )
  const [[phase, setPhase], [account, setAccount]] = [useState(next), useState('')]
  const linking = useAction('Login Not Linked', async () => {
    const chosen = account === BY_HAND ? undefined : account
    const done = await call('programmes.link', { id: programme.id, phase, account: chosen })
    offerUndo(call, done, 'Login Linked', `It has the rules of ${phaseName(programme, phase).toLowerCase()}.`)
  })
  const hasFailed = programme.logins.at(-1)?.ended?.outcome === 'failed'
  return (
    <Group gap="xs" align="flex-end">
      <NativeSelect
        label={hasFailed ? 'Login after a reset' : programme.logins.length > 0 ? 'Next login' : 'First login'}
        flex="1 1 240px"
        maw={380}
        data={[
          { value: '', label: 'Choose an account', disabled: true },
          ...free.map(({ id, name }) => ({ value: id, label: name })),
          { value: BY_HAND, label: 'A new account, kept by hand' },
        ]}
        value={account}
        onChange={(event) => setAccount(event.target.value)}
      />
      <NativeSelect
        label="Takes the rules of"
        data={programme.phases.map((_, index) => ({
          value: String(index),
          label: phaseName(programme, index),
        }))}
        value={phase}
        onChange={(event) => setPhase(Number(event.target.value))}
      />
      <Button variant={account ? 'filled' : 'default'} disabled={!account} {...linking.buttonProps()}>
        Link Login
      </Button>
    </Group>
  )
}

/** What a programme waits for: the trader's word on how a phase ended, or the next login. */
export function NextStep({ programme }: { programme: Programme }) {
  const [login, next] = [runningLogin(programme), nextPhase(programme)]
  if (login) return <Verdict programme={programme} login={login} />
  return next === undefined ? null : <LinkLogin key={next} programme={programme} next={next} />
}
