// Finds the handler of a call, and gives it what it works with.
import { contract } from '#shared/app/contract.ts'
import type { CallName } from '#shared/platform/api/call.ts'
import type { Request } from '#shared/platform/api/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { recoveryHandlers, type RecoveryContext } from '../journal/backups/handlers.ts'
import { invalidInput } from '../platform/ports/failures.ts'
import type { Context, Handler, HandlersOf } from '../platform/calls/handler.ts'
import { deviceHandlers, journalHandlers } from './handlers.ts'
import type { Services } from './services.ts'

type JournalCall = Exclude<CallName, keyof typeof recoveryHandlers | keyof typeof deviceHandlers>

// The types check that every call has a handler, and that each handler is given what it asks for.
const onDevice: HandlersOf<keyof typeof deviceHandlers, Services> = deviceHandlers
const onJournal: HandlersOf<JournalCall, Services & Context> = journalHandlers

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
  const { device, journals } = services
  if (!isCallName(name)) throw new PipbookError('not-found', `There is no call named "${name}".`)
  const checked = contract[name].input.safeParse(input)
  if (!checked.success) throw invalidInput(checked.error)
  // The name picks both the schema and the handler, which TypeScript cannot follow through a union.
  if (isAmong(onDevice, name)) return (onDevice[name] as Handler<CallName, Services>)(checked.data, services)
  if (journalKey !== undefined && journalKey !== device.state.open)
    throw new PipbookError('changed-meanwhile', 'Another journal has been opened since. Nothing was changed.')
  if (isAmong(recoveryHandlers, name)) {
    const context = { ...services, name: journal }
    return (recoveryHandlers[name] as Handler<CallName, RecoveryContext>)(checked.data, context)
  }
  return answer(name, checked.data, { ...services, journal: await journals.open(journal) })
}

async function answer(name: JournalCall, input: unknown, given: Services & Pick<Context, 'journal'>) {
  const handler = onJournal[name] as (input: unknown, context: Services & Context) => unknown
  async function read(inner: CallName, asked: unknown) {
    if (contract[inner].writes || !isAmong(onJournal, inner))
      throw new Error(`${inner} is not a read of a journal.`)
    return answer(inner, contract[inner].input.parse(asked), given)
  }
  // The contract types both what a handler takes and what it gives.
  const work = () => handler(input, { ...given, read: read as Context['read'] })
  // In an object, since a transaction may not give a promise.
  return contract[name].writes ? work() : given.journal.db.snapshot(() => ({ value: work() })).value
}
