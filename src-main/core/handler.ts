import type { CallName, CheckedInput, Output } from '../../src-shared/api/contract.ts'
import type { CoreEvent } from '../../src-shared/api/protocol.ts'
import type { ImportJobs } from './importing/jobs.ts'
import type { Ports } from './ports.ts'
import type { Journal } from './storage/journal.ts'
import type { UndoLog } from './trades/undo.ts'

export interface Context {
  journal: Journal
  ports: Ports
  imports: ImportJobs
  undo: UndoLog
  emit(event: CoreEvent): void
}

export type Handler<Name extends CallName> = (
  input: CheckedInput<Name>,
  context: Context,
) => Output<Name> | Promise<Output<Name>>

/** The handlers of every call named `Feature.something`. */
export type Handlers<Feature extends string = string> = {
  [Name in Extract<CallName, `${Feature}.${string}`>]: Handler<Name>
}
