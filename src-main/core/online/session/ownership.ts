// Which journal is whose. A journal changes hands by a line in the device's file, and no file is moved.
import { existsSync } from 'node:fs'
import { folded } from '#shared/online/session/credentials.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { mergeIn } from '../../journal/backups/restore.ts'
import { digest } from '../../platform/ports/digest.ts'
import { readScreenshot, storeScreenshot, citedHashes } from '../../journal/screenshots/files.ts'
import type { Device, DeviceState } from './device.ts'
import type { DeviceContext } from '../../platform/calls/handler.ts'
import type { Journals } from '../../platform/storage/journals.ts'

export interface OwnerContext extends DeviceContext {
  device: Device
}

/** Null for a journal that holds nothing but settings. */
export async function contentsOf(journals: Journals, folder: string): Promise<{ trades: number } | null> {
  const file = journals.fileIn(folder)
  if (!existsSync(file)) return null
  const { db } = await journals.openFile(file)
  if (!db.has(db.query.selectFrom('records').select('key').where('kind', '<>', 'settings'))) return null
  return { trades: db.count(db.query.selectFrom('trades').select('key').where('trashed', '=', 0)) }
}

async function mergeFolders({ journals }: OwnerContext, from: string, into: string): Promise<void> {
  const source = await journals.openFile(journals.fileIn(from))
  const target = await journals.openFile(journals.fileIn(into))
  for (const hash of citedHashes(source)) {
    const bytes = await readScreenshot(source, hash)
    if (bytes) await storeScreenshot(target, bytes)
  }
  for (const kind of source.records.kinds()) await mergeIn(target, source.records.pages(kind))
}

function joining({ joined }: DeviceState, from: string, into: string): DeviceState['joined'] {
  const earlier = Object.entries(joined).map(([folder, holder]) => [folder, holder === from ? into : holder])
  return { ...Object.fromEntries(earlier), [from]: into }
}

/** The device's journals once `email` has signed in. With `adopt`, the one with no account becomes theirs. */
export async function afterSignIn(
  context: OwnerContext,
  email: string,
  adopt: boolean,
): Promise<Partial<DeviceState>> {
  const { device, journals, ports } = context
  const { local, journals: owned, joined } = device.state
  const name = folded(email)
  const usual = `journals/${digest([name])}`
  // Once its account has been deleted, the usual folder can pass to anyone.
  const hasPassedOn = [local, ...Object.values(owned), ...Object.keys(joined)].includes(usual)
  // Otherwise it is found again, even if the device's file was lost.
  const held = owned[name] ?? (!hasPassedOn && existsSync(journals.fileIn(usual)) ? usual : undefined)
  const open = held ?? (adopt ? local : hasPassedOn ? `journals/${ports.randomId()}` : usual)
  if (!adopt) return { open, journals: { ...owned, [name]: open } }

  if (held !== undefined) await mergeFolders(context, local, held)
  else {
    // As with a restore, what the trader brings in must outlive an older erase on the server.
    const { db } = await journals.openFile(journals.fileIn(local))
    db.run(
      db.query
        .insertInto('restored_records')
        .orIgnore()
        .expression(db.query.selectFrom('records').select(['kind', 'id'])),
    )
  }
  return {
    open,
    journals: { ...owned, [name]: open },
    local: `journals/local-${ports.randomId()}`,
    joined: held === undefined ? joined : joining(device.state, local, held),
  }
}

/** Asked before the server erases anything, since `afterDeletion` must not fail once it has. */
export async function requireReadableLocal({ device, journals }: OwnerContext): Promise<void> {
  await contentsOf(journals, device.state.local).catch((cause: unknown) => {
    throw new PipbookError(
      'storage',
      'This journal would join the one without an account, which cannot be read. To repair that one, sign out and continue without an account.',
      { cause },
    )
  })
}

/** The device's journals once the open one has lost its account. It joins any other that has none. */
export async function afterDeletion(context: OwnerContext): Promise<Partial<DeviceState>> {
  const { open, local, journals: owned } = context.device.state
  if (await contentsOf(context.journals, local)) await mergeFolders(context, local, open)
  return {
    local: open,
    joined: joining(context.device.state, local, open),
    journals: Object.fromEntries(Object.entries(owned).filter(([, folder]) => folder !== open)),
  }
}
