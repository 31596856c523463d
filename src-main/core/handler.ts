import type { CallName, CheckedInput, Output } from '../../src-shared/api/contract.ts'
import type { CoreEvent } from '../../src-shared/api/protocol.ts'
import type { Plans } from './billing/plans.ts'
import type { BrokerLinks } from './brokers/links.ts'
import type { ImportJobs } from './importing/jobs.ts'
import type { MentorTurns } from './mentor/turns.ts'
import type { MentoringInbox } from './mentoring/inbox.ts'
import type { Ports } from './ports.ts'
import type { Access } from './session/access.ts'
import type { Journal } from './storage/journal.ts'
import type { Sync } from './sync/sync.ts'
import type { Capture } from './terminals/capture.ts'
import type { UndoLog } from './trades/undo.ts'

export interface Context {
  journal: Journal
  ports: Ports
  access: Access
  sync: Sync
  imports: ImportJobs
  inbox: MentoringInbox
  turns: MentorTurns
  undo: UndoLog
  emit(event: CoreEvent): void
}

/** All that an import needs, which can begin with no call. */
export type ImportContext = Pick<Context, 'journal' | 'ports' | 'imports' | 'emit'>

/** For the calls that need no open journal. */
export interface DeviceContext {
  access: Access
  capture: Capture
  sync: Sync
  brokers: BrokerLinks
  plans: Plans
}

export type Handler<Name extends CallName, Given = Context> = (
  input: CheckedInput<Name>,
  context: Given,
) => Output<Name> | Promise<Output<Name>>

/** The handlers of every call named `Feature.something`. */
export type Handlers<Feature extends string, Given = Context> = {
  [Name in Extract<CallName, `${Feature}.${string}`>]: Handler<Name, Given>
}
