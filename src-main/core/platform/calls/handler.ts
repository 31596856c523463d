import type { CallName, CheckedInput, Output, ReadName } from '#shared/platform/api/call.ts'
import type { CoreEvent } from '#shared/platform/api/protocol.ts'
import type { Ports } from '../ports/ports.ts'
import type { Journal } from '../storage/journal.ts'
import type { UndoLog } from '../storage/undoLog.ts'
import type { Journals } from '../storage/journals.ts'
import type { Client } from '#shared/platform/api/client.ts'

/** For the calls and the background work that need no open journal. */
export interface DeviceContext {
  ports: Ports
  journals: Journals
  emit(event: CoreEvent): void
}

/** What every handler gets. A feature that needs more extends it, and `app/services.ts` must then supply that. */
export interface Context extends DeviceContext {
  journal: Journal
  undo: UndoLog
  /** Makes another call on the same journal. One that is described as writing is refused. */
  read: Client<ReadName>
}

/** A call that gives null need return nothing. */
type Answer<Name extends CallName> = Output<Name> extends null ? null | void : Output<Name>

/** One that only reads runs in a snapshot of the journal, up to its first `await`. */
export type Handler<Name extends CallName, Given = Context> = (
  input: CheckedInput<Name>,
  context: Given,
) => Answer<Name> | Promise<Answer<Name>>

export type HandlersOf<Names extends CallName, Given = Context> = { [Name in Names]: Handler<Name, Given> }

/** The handlers of every call named `Feature.something`, but for those that are answered `Elsewhere`. */
export type Handlers<
  Feature extends string,
  Given = Context,
  Elsewhere extends CallName = never,
> = HandlersOf<Exclude<Extract<CallName, `${Feature}.${string}`>, Elsewhere>, Given>
