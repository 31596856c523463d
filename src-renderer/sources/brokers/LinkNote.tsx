import { Group, Text } from '@mantine/core'
import type { BrokerLink, SyncOutcome } from '#shared/sources/brokers/protocol.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { showPlans } from '../../online/billing/plan.ts'
import { TinyButton } from '../../platform/ui/Buttons.tsx'
import { retryLink, syncLink } from './linkActions.ts'

interface Note {
  text: string
  needsAttention?: boolean
  actions?: Record<string, () => unknown>
}

function balanceNote({ balance, unexplained, currency }: SyncOutcome): Note {
  const start = `The broker's balance of ${formatMoney(balance, currency)}`
  if (unexplained === '0') return { text: `${start} matches its history to the cent.` }
  const gap = `${formatMoney(unexplained.replace('-', ''), currency)} ${unexplained.startsWith('-') ? 'below' : 'above'}`
  return {
    text: `${start} is ${gap} what its history adds up to. MetaApi shows no fees and may lack old trades; a statement has both.`,
    needsAttention: true,
  }
}

function noteOf(link: BrokerLink, enterPassword: () => void, disconnect: () => void): Note {
  const { id, status, problem, outcome } = link
  if (status === 'paused') {
    const text = 'Your plan has room for one connected account. The trades of this one stay in your journal.'
    return { text, actions: { 'See Plans': () => showPlans('trading_accounts') } }
  }
  if (link.needsPassword) {
    const text = 'Connecting was interrupted, and the password is not kept on this computer.'
    return { text, needsAttention: true, actions: { 'Enter Password': enterPassword } }
  }
  if (!problem)
    return outcome && status === 'connected'
      ? balanceNote(outcome)
      : { text: 'MetaApi is signing in to the broker and loading the history.' }

  const note = { text: problem.message, needsAttention: true }
  if (problem.kind === 'same-account')
    return {
      ...note,
      actions: { 'Same Account': () => syncLink(id, true), 'Keep Apart': () => syncLink(id, false) },
    }
  if (problem.servers) return { ...note, actions: { 'Change Server': enterPassword } }
  const [syncAgain, newPassword] = [{ 'Try Again': () => syncLink(id) }, { 'Enter Password': enterPassword }]
  if (problem.kind === 'password') return { ...note, actions: newPassword }
  if (problem.kind === 'sign-in') return { ...note, actions: { ...syncAgain, ...newPassword } }
  if (problem.kind === 'stopped')
    return { ...note, actions: { ...syncAgain, ...newPassword, Disconnect: disconnect } }
  if (status === 'connected') return { ...note, actions: syncAgain }
  return { ...note, actions: { 'Try Again': async () => (await retryLink(id)) || enterPassword() } }
}

interface LinkNoteProps {
  link: BrokerLink
  onEnterPassword(): void
  onDisconnect(): void
}

/** What a link's status means, and what can be done about it. */
export function LinkNote({ link, onEnterPassword, onDisconnect }: LinkNoteProps) {
  const { text, needsAttention, actions = {} } = noteOf(link, onEnterPassword, onDisconnect)
  return (
    <Group gap="xs" justify="space-between" wrap="nowrap">
      <Text size="xs" c={needsAttention ? 'var(--caution)' : 'dimmed'} flex={1}>
        {text}
      </Text>
      {Object.entries(actions).map(([label, act]) => (
        <TinyButton key={label} onClick={act}>
          {label}
        </TinyButton>
      ))}
    </Group>
  )
}
