import { app, shell } from 'electron'
import { desktopCalls } from '#shared/platform/desktop/calls.ts'
import type { Reply, Request } from '#shared/platform/api/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { screenCrash } from '#shared/platform/text/traces.ts'
import { explain, invalidInput } from '../core/platform/ports/failures.ts'
import type { Handler, Handlers } from '../core/platform/calls/handler.ts'
import { about } from '../core/app/withoutDesktop.ts'
import { changePreferences } from './preferences.ts'
import type { GlobalShortcut } from './shortcut.ts'
import type { Updates } from './updates.ts'
import type { Windows } from './windows.ts'
import { savePdf } from './saving.ts'

interface Desktop {
  windows: Windows
  shortcut: GlobalShortcut
  dataFolder: string
  updates: Promise<Updates | undefined>
  closeJournal(): Promise<void>
  logError(error: unknown): void
}

type DesktopCall = keyof typeof desktopCalls

const handlers: Handlers<'desktop', Desktop> = {
  'desktop.show'({ path }, { windows }) {
    windows.show(path)
    return true
  },
  'desktop.shortcut': (_, { shortcut }) => shortcut.state,
  'desktop.setShortcut'({ keys }, { shortcut }) {
    const changed = shortcut.change(keys)
    changePreferences({ shortcut: changed.keys })
    return changed
  },
  'desktop.about': (_, { dataFolder }) => ({ ...about(dataFolder), opensFolder: true, savesPdf: true }),
  'desktop.savePdf': ({ fileName }, { windows }) => savePdf(windows.main, fileName),
  'desktop.logCrash': (trace, { logError }) => logError(screenCrash(trace)),
  async 'desktop.openDataFolder'(_, { dataFolder }) {
    const problem = await shell.openPath(dataFolder)
    if (problem) throw new PipbookError('storage', `The folder could not be opened (${problem}).`)
  },
  'desktop.update': async (_, { updates }) => (await updates)?.state ?? null,
  async 'desktop.checkForUpdate'(_, { updates }) {
    await (await updates)?.check()
  },
  async 'desktop.restart'(_, { updates, closeJournal }) {
    const running = await updates
    if (running?.state.stage !== 'ready') throw new PipbookError('not-found', 'No update is ready.')
    await closeJournal()
    running.install(() => {
      app.relaunch()
      app.exit(0)
    })
  },
}

const isDesktopCall = (name: string): name is DesktopCall => Object.hasOwn(desktopCalls, name)

/** Undefined for a call that is the core's. */
export function answerInShell({ name, input }: Request, desktop: Desktop): Promise<Reply> | undefined {
  return isDesktopCall(name) ? answer(name, input, desktop) : undefined
}

async function answer(name: DesktopCall, input: unknown, desktop: Desktop): Promise<Reply> {
  try {
    const checked = desktopCalls[name].input.safeParse(input)
    if (!checked.success) throw invalidInput(checked.error)
    // The name picks both the schema and the handler, which TypeScript cannot follow through a union.
    const value = await (handlers[name] as Handler<DesktopCall, Desktop>)(checked.data, desktop)
    return { ok: true, value: value ?? null }
  } catch (error) {
    const { code, message } = explain(error)
    return { ok: false, code, message }
  }
}
