import {
  IconAlertTriangle,
  IconCloudCheck,
  IconCloudDown,
  IconCloudOff,
  IconCloudUp,
  IconGitFork,
  IconLock,
  IconRefresh,
  type Icon as TablerIcon,
} from '@tabler/icons-react'
import type { SyncStatus } from '#shared/online/sync/calls.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'

interface SyncWords {
  label: string
  /** A second line, in smaller print. */
  detail?: string
  /** What it means for the trader's work. */
  explanation: string
  Icon: TablerIcon
  needsAttention?: boolean
}

const KEPT = 'Your journal works as usual, and every change is kept on this computer.'
const SYNCED = { label: 'Synced', explanation: 'The server has all of your journal.', Icon: IconCloudCheck }

const ALARM = { Icon: IconAlertTriangle, needsAttention: true }

function describeState({ state, cause, waiting, refused, missing, progress }: SyncStatus): SyncWords {
  const queue = waiting > 0 ? `${formatCount(waiting)} waiting` : undefined
  if (state === 'off') {
    const explanation =
      'This journal is on this computer only. With an account, it syncs to your other computers.'
    return { label: 'Sign in to sync', explanation, Icon: IconCloudOff }
  }
  if (state === 'expired') {
    const explanation = `${cause ?? 'Sync is paused until you sign in again.'} ${KEPT}`
    return { label: 'Session expired', detail: queue, explanation, Icon: IconLock, needsAttention: true }
  }
  if (state === 'offline') {
    const explanation = `The server cannot be reached. ${KEPT} Sync goes on by itself once the server answers.`
    return { label: 'Offline', detail: queue, explanation, Icon: IconCloudOff }
  }
  if (state === 'failed') return { label: 'Sync failed', detail: cause, explanation: KEPT, ...ALARM }
  if (progress) {
    const up = progress.direction === 'up'
    return {
      label: up ? 'Sending' : 'Receiving',
      detail: `${formatCount(progress.done)} of ${formatCount(progress.total)}`,
      explanation: 'You can go on working meanwhile.',
      Icon: up ? IconCloudUp : IconCloudDown,
    }
  }
  if (queue)
    return { label: queue, explanation: 'Your changes are on their way to the server.', Icon: IconCloudUp }
  if (state === 'syncing')
    return {
      label: 'Syncing…',
      explanation: 'Looking for changes from your other computers.',
      Icon: IconRefresh,
    }
  if (missing) {
    const explanation =
      'Not on this computer or on the server. Open Pipbook on the computer where you added a screenshot, and it will arrive. If it is lost, remove it from its trade.'
    return { label: `${counted(missing, 'screenshot')} missing`, explanation, ...ALARM }
  }
  if (refused > 0) {
    const explanation = 'The rest is synced. What the server would not take stays on this computer.'
    return { label: `${formatCount(refused)} refused`, explanation, ...ALARM }
  }
  return SYNCED
}

/** Conflicts take the place of "Synced", and stand beside any other state. */
export function describeSync(status: SyncStatus, conflicts: number): SyncWords {
  const words = describeState(status)
  if (conflicts === 0) return words
  const count = counted(conflicts, 'conflict')
  if (words !== SYNCED)
    return { ...words, detail: [words.detail, count].filter(Boolean).join(' · '), needsAttention: true }
  const explanation = 'Both versions are kept until you choose. Everything else is synced.'
  return { label: count, explanation, Icon: IconGitFork, needsAttention: true }
}
