import { contract, type CallName } from '../../src-shared/api/contract.ts'
import type { Bridge, CoreEvent, Request } from '../../src-shared/api/protocol.ts'
import { PipbookError } from '../../src-shared/errors.ts'
import { accountHandlers } from './accounts/handlers.ts'
import { analyticsHandlers } from './analytics/handlers.ts'
import { backupHandlers, recoveryHandlers, type RecoveryContext } from './backups/handlers.ts'
import { backUpRegularly } from './backups/schedule.ts'
import { billingHandlers } from './billing/handlers.ts'
import { Plans } from './billing/plans.ts'
import { brokerHandlers } from './brokers/handlers.ts'
import { BrokerLinks } from './brokers/links.ts'
import { calendarHandlers } from './calendar/handlers.ts'
import { challengeHandlers } from './challenge/handlers.ts'
import { communityHandlers } from './community/handlers.ts'
import { companionHandlers } from './companion/handlers.ts'
import { BackgroundMeasuring } from './exits/background.ts'
import { candleHandlers } from './exits/fetchCandles.ts'
import { exitHandlers } from './exits/handlers.ts'
import { exportHandlers } from './exporting/handlers.ts'
import { explain, invalidInput } from './failures.ts'
import type { Context, DeviceContext, Handler } from './handler.ts'
import { importHandlers } from './importing/handlers.ts'
import { ImportJobs } from './importing/jobs.ts'
import { Journals } from './journals.ts'
import { limitHandlers } from './limits/handlers.ts'
import { LimitWatch } from './limits/watch.ts'
import { lookalikeHandlers } from './lookalikes/handlers.ts'
import { mentorHandlers } from './mentor/handlers.ts'
import { MentorTurns } from './mentor/turns.ts'
import { mentoringHandlers } from './mentoring/handlers.ts'
import { MentoringInbox } from './mentoring/inbox.ts'
import { noteHandlers } from './notes/handlers.ts'
import { playbookHandlers } from './playbook/handlers.ts'
import type { Ports } from './ports.ts'
import { reviewHandlers } from './review/handlers.ts'
import { rewardHandlers } from './rewards/handlers.ts'
import { screenshotHandlers } from './screenshots/handlers.ts'
import { Access } from './session/access.ts'
import { Device } from './session/device.ts'
import { sessionHandlers } from './session/handlers.ts'
import { settingsHandlers } from './settings/handlers.ts'
import { profileHandlers } from './settings/profile.ts'
import { statisticsHandlers } from './statistics/handlers.ts'
import { syncHandlers } from './sync/handlers.ts'
import { Sync } from './sync/sync.ts'
import { Capture } from './terminals/capture.ts'
import { terminalHandlers } from './terminals/handlers.ts'
import { tradeHandlers } from './trades/handlers.ts'
import { UndoLog } from './trades/undo.ts'
import { withoutDesktop } from './withoutDesktop.ts'

export interface Core extends Bridge {
  /** For a host that stays open: begins the automatic backups and sync. */
  startBackgroundWork(): void
  close(): Promise<void>
}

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

/** The whole journal behind one typed API. Journal files open on first use, so a failure reaches a caller. */
export function createCore(ports: Ports): Core {
  const listeners = new Set<(event: CoreEvent) => void>()
  const emit = (event: CoreEvent) => listeners.forEach((listener) => listener(event))
  const device = new Device(ports.dataFolder)
  const journals = new Journals(ports, device, (kinds) => {
    emit({ type: 'changed', kinds })
    sync.journalChanged()
  })
  const access = new Access({ ports, device, journals }, (what) => {
    if (what === 'session') sync.sessionChanged()
    capture.sessionChanged()
    emit({ type: 'changed', kinds: what === 'user' ? [what] : undefined })
  })
  const sync: Sync = new Sync(access, emit)
  const plans = new Plans(access, () => emit({ type: 'changed', kinds: ['plan'] }))
  const brokers = new BrokerLinks(access)
  const inbox = new MentoringInbox(access, emit)
  listeners.add((event) => {
    const kinds = event.type === 'changed' ? event.kinds : undefined
    if (kinds?.includes('brokers')) brokers.heardOfChange()
    if (kinds?.includes('mentoring')) inbox.heardOfChange()
  })
  const turns = new MentorTurns()
  const imports = new ImportJobs(ports)
  const capture: Capture = new Capture(access.holdings, { imports, emit })
  const undo = new UndoLog()
  const limits = new LimitWatch({ ports, device, journals }, emit)
  listeners.add((event) => limits.hear(event))
  const measuring = new BackgroundMeasuring(journals, ports)
  listeners.add((event) => measuring.hear(event))
  let stopBackups: (() => Promise<void>) | undefined

  async function answer({ name, input, journal, journalKey }: Request): Promise<unknown> {
    if (!isCallName(name)) throw new PipbookError('not-found', `There is no call named "${name}".`)
    const checked = contract[name].input.safeParse(input)
    if (!checked.success) throw invalidInput(checked.error)
    // The name picks both the schema and the handler, which TypeScript cannot follow through a union.
    if (isAmong(deviceHandlers, name))
      return (deviceHandlers[name] as Handler<CallName, DeviceContext>)(checked.data, {
        access,
        capture,
        sync,
        brokers,
        plans,
      })
    if (journalKey !== undefined && journalKey !== device.state.open)
      throw new PipbookError(
        'changed-meanwhile',
        'Another journal has been opened since. Nothing was changed.',
      )
    if (isAmong(recoveryHandlers, name))
      return (recoveryHandlers[name] as Handler<CallName, RecoveryContext>)(checked.data, {
        journals,
        name: journal,
        sync,
        emit,
      })
    const context: Context = {
      journal: await journals.open(journal),
      ports,
      access,
      sync,
      imports,
      inbox,
      turns,
      undo,
      emit,
    }
    return (handlers[name] as Handler<CallName>)(checked.data, context)
  }

  return {
    async call(request) {
      try {
        return { ok: true, value: await answer(request) }
      } catch (error) {
        const { code, message } = explain(error)
        if (code === 'unexpected') ports.logError(error)
        return { ok: false, code, message }
      }
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    startBackgroundWork() {
      stopBackups ??= backUpRegularly(journals, ports)
      limits.start()
      measuring.start()
      capture.start()
      sync.goLive()
    },
    async close() {
      await capture.close()
      await sync.close()
      await Promise.all([plans.close(), brokers.close(), inbox.close(), turns.close()])
      await stopBackups?.()
      await limits.close()
      measuring.close()
      await imports.close()
      await journals.close()
    },
  }
}
