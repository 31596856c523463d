import { desktopCalls } from '../../src-shared/api/desktop.ts'
import type { Reply, Request } from '../../src-shared/api/protocol.ts'
import { explain, invalidInput } from '../core/failures.ts'
import type { Handler, Handlers } from '../core/handler.ts'
import { changePreferences } from './preferences.ts'
import type { GlobalShortcut } from './shortcut.ts'
import type { Windows } from './windows.ts'

interface Desktop {
  windows: Windows
  shortcut: GlobalShortcut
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
}

const isDesktopCall = (name: string): name is DesktopCall => Object.hasOwn(desktopCalls, name)

/** Undefined for a call that is the core's. */
export function answerInShell({ name, input }: Request, desktop: Desktop): Reply | undefined {
  if (!isDesktopCall(name)) return undefined
  try {
    const checked = desktopCalls[name].input.safeParse(input)
    if (!checked.success) throw invalidInput(checked.error)
    // The name picks both the schema and the handler, which TypeScript cannot follow through a union.
    return { ok: true, value: (handlers[name] as Handler<DesktopCall, Desktop>)(checked.data, desktop) }
  } catch (error) {
    const { code, message } = explain(error)
    return { ok: false, code, message }
  }
}
