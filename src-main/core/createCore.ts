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
import { BackgroundMeasuring } from './exits/background.ts'
import { candleHandlers } from './exits/fetchCandles.ts'
import { exitHandlers } from './exits/handlers.ts'
import { exportHandlers } from './exporting/handlers.ts'
import { explain, invalidInput } from './failures.ts'
import type { Context, DeviceContext, Handler } from './handler.ts'
import { importHandlers } from './importing/handlers.ts'
import { ImportJobs } from './importing/jobs.ts'
import { Journals } from './journals.ts'
import { lookalikeHandlers } from './lookalikes/handlers.ts'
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
import { tradeHandlers } from './trades/handlers.ts'
import { UndoLog } from './trades/undo.ts'

export interface Core extends Bridge {
  /** For a host that stays open: begins the automatic backups and sync, and keeps an import worker ready. */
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
}

const handlers: {
  [Name in Exclude<CallName, keyof typeof recoveryHandlers | keyof typeof deviceHandlers>]: Handler<Name>
} = {
  ...accountHandlers,
  ...analyticsHandlers,
  ...backupHandlers,
  ...calendarHandlers,
  ...challengeHandlers,
  ...exitHandlers,
  ...exportHandlers,
  ...lookalikeHandlers,
  ...importHandlers,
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
    emit({ type: 'changed', kinds: what === 'user' ? [what] : undefined })
  })
  const sync: Sync = new Sync(access, emit)
  const plans = new Plans(access, () => emit({ type: 'changed', kinds: ['plan'] }))
  const brokers = new BrokerLinks(access)
  listeners.add(
    (event) => event.type === 'changed' && event.kinds?.includes('brokers') && brokers.heardOfChange(),
  )
  const imports = new ImportJobs(ports)
  const undo = new UndoLog()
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
    const context: Context = { journal: await journals.open(journal), ports, imports, undo, emit }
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
      measuring.start()
      imports.keepReady()
      sync.goLive()
    },
    async close() {
      await sync.close()
      await plans.close()
      await brokers.close()
      await stopBackups?.()
      measuring.close()
      await imports.close()
      await journals.close()
    },
  }
}
