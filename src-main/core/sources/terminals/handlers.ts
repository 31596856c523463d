import { requireAccount } from '../../journal/accounts/accounts.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { JournalCapture } from './journalCapture.ts'
import { addPicked, installIn, listTerminals, requireTerminal } from './terminalList.ts'
import type { Capture } from './capture.ts'

async function change(
  { capture }: { capture: Capture },
  work: (current: JournalCapture) => unknown,
): Promise<void> {
  const current = await capture.current()
  await work(current)
  current.context.changed()
}

/** A dialog can stay open while another trader signs in, whose journal must not get the folder. */
async function pickFolder({ context }: JournalCapture, title: string): Promise<string | undefined> {
  const folder = await context.ports.pickFolder(title)
  context.signal.throwIfAborted()
  return folder
}

export const terminalHandlers: Handlers<'terminals', { capture: Capture }> = {
  'terminals.list': async (_, { capture }) => listTerminals(await capture.current()),

  async 'terminals.status'(_, { capture }) {
    const { context, feeds, folders } = await capture.current()
    return { now: context.ports.now(), feeds: feeds.all.map(({ view }) => view), folders: folders.views }
  },

  'terminals.look': (_, context) => change(context, (current) => current.look()),

  async 'terminals.pick'(_, { capture }) {
    const current = await capture.current()
    const folder = await pickFolder(current, "Choose MetaTrader's data folder")
    if (folder === undefined) return null
    const terminals = await addPicked(current, folder)
    current.context.changed()
    return { folder, terminals: terminals.map(({ id }) => id) }
  },

  'terminals.install': ({ id, firmAllows }, context) =>
    change(context, (current) => installIn(current, id, firmAllows)),

  'terminals.pause': ({ id, paused }, context) =>
    change(context, ({ feeds }) => feeds.require(id).choose({ paused })),

  'terminals.allowPictures': ({ id, pictures }, context) =>
    change(context, ({ feeds }) => feeds.require(id).choose({ pictures })),

  'terminals.readHistory': ({ id, on }, context) =>
    change(context, async (current) =>
      current.histories.choose((await requireTerminal(current, id)).folder, on),
    ),

  'terminals.answer': ({ id, sameAccount }, context) =>
    change(context, ({ feeds }) => feeds.require(id).choose({ sameAccount })),

  async 'terminals.watchFolder'(_, { capture }) {
    const current = await capture.current()
    const folder = await pickFolder(current, 'Choose the folder that you save statements in')
    if (folder === undefined) return null
    await current.folders.add(folder)
    current.context.changed()
    return { folder }
  },

  'terminals.unwatchFolder': ({ id }, context) => change(context, ({ folders }) => folders.remove(id)),

  'terminals.setFolderAccount': ({ id, account }, context) =>
    change(context, ({ folders, context }) =>
      folders.setAccount(id, account === null ? undefined : requireAccount(context.journal, account).id),
    ),

  'terminals.readFile': async ({ id, name }, { capture }) => ({
    bytes: await (await capture.current()).folders.read(id, name),
  }),

  'terminals.dismissFile': ({ id, name }, context) =>
    change(context, ({ folders }) => folders.dismiss(id, name)),
}
