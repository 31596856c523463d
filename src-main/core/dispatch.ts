// Finds the handler of a call, and gives it what it works with.
import { contract, type CallName } from '../../src-shared/api/contract.ts'
import type { Request } from '../../src-shared/api/protocol.ts'
import { PipbookError } from '../../src-shared/errors.ts'
import { accountHandlers } from './accounts/handlers.ts'
import { analyticsHandlers } from './analytics/handlers.ts'
import { backupHandlers, recoveryHandlers, type RecoveryContext } from './backups/handlers.ts'
import { billingHandlers } from './billing/handlers.ts'
import { brokerHandlers } from './brokers/handlers.ts'
import { calendarHandlers } from './calendar/handlers.ts'
import { challengeHandlers } from './challenge/handlers.ts'
import { communityHandlers } from './community/handlers.ts'
import { companionHandlers } from './companion/handlers.ts'
import { candleHandlers } from './exits/fetchCandles.ts'
import { exitHandlers } from './exits/handlers.ts'
import { exportHandlers } from './exporting/handlers.ts'
import { invalidInput } from './failures.ts'
import type { Context, DeviceContext, Handler } from './handler.ts'
import { importHandlers } from './importing/handlers.ts'
import { limitHandlers } from './limits/handlers.ts'
import { lookalikeHandlers } from './lookalikes/handlers.ts'
import { mentorHandlers } from './mentor/handlers.ts'
import { mentoringHandlers } from './mentoring/handlers.ts'
import { noteHandlers } from './notes/handlers.ts'
import { playbookHandlers } from './playbook/handlers.ts'
import { reviewHandlers } from './review/handlers.ts'
import { rewardHandlers } from './rewards/handlers.ts'
import { screenshotHandlers } from './screenshots/handlers.ts'
import { sessionHandlers } from './session/handlers.ts'
import { settingsHandlers } from './settings/handlers.ts'
import { profileHandlers } from './settings/profile.ts'
import { statisticsHandlers } from './statistics/handlers.ts'
import { syncHandlers } from './sync/handlers.ts'
import { terminalHandlers } from './terminals/handlers.ts'
import { tradeHandlers } from './trades/handlers.ts'
import { withoutDesktop } from './withoutDesktop.ts'

export type Services = Omit<Context, 'journal'> & DeviceContext

const deviceHandlers = {
  ...billingHandlers,
  ...brokerHandlers,
  ...candleHandlers,
  ...communityHandlers,
  ...sessionHandlers,
  ...syncHandlers,
  ...withoutDesktop,
  ...terminalHandlers,
}

const handlers: {
  [Name in Exclude<CallName, keyof typeof recoveryHandlers | keyof typeof deviceHandlers>]: Handler<Name>
} = {
  ...accountHandlers,
  ...analyticsHandlers,
  ...backupHandlers,
  ...calendarHandlers,
  ...challengeHandlers,
  ...companionHandlers,
  ...exitHandlers,
  ...exportHandlers,
  ...limitHandlers,
  ...lookalikeHandlers,
  ...importHandlers,
  ...mentorHandlers,
  ...mentoringHandlers,
  ...noteHandlers,
  ...playbookHandlers,
  ...profileHandlers,
  ...reviewHandlers,
  ...rewardHandlers,
  ...screenshotHandlers,
  ...settingsHandlers,
  ...statisticsHandlers,
  ...tradeHandlers,
}

function isCallName(name: string): name is CallName {
  return Object.hasOwn(contract, name)
}

function isAmong<Group extends object>(group: Group, name: CallName): name is CallName & keyof Group {
  return Object.hasOwn(group, name)
}

export async function dispatch(
  { name, input, journal, journalKey }: Request,
  services: Services,
): Promise<unknown> {
  const { device, journals } = services.access.holdings
  if (!isCallName(name)) throw new PipbookError('not-found', `There is no call named "${name}".`)
  const checked = contract[name].input.safeParse(input)
  if (!checked.success) throw invalidInput(checked.error)
  // The name picks both the schema and the handler, which TypeScript cannot follow through a union.
  if (isAmong(deviceHandlers, name))
    return (deviceHandlers[name] as Handler<CallName, DeviceContext>)(checked.data, services)
  if (journalKey !== undefined && journalKey !== device.state.open)
    throw new PipbookError('changed-meanwhile', 'Another journal has been opened since. Nothing was changed.')
  if (isAmong(recoveryHandlers, name)) {
    const context = { ...services, journals, name: journal }
    return (recoveryHandlers[name] as Handler<CallName, RecoveryContext>)(checked.data, context)
  }
  const context = { ...services, journal: await journals.open(journal) }
  return (handlers[name] as Handler<CallName>)(checked.data, context)
}
