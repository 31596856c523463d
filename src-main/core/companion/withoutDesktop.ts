import { PipbookError } from '../../../src-shared/errors.ts'
import type { Handlers } from '../handler.ts'

/** These calls reach the core only in a host that has no windows of its own. */
export const withoutDesktop: Handlers<'desktop'> = {
  'desktop.show': () => false,
  'desktop.shortcut': () => null,
  'desktop.setShortcut'() {
    throw new PipbookError('invalid-input', 'A global shortcut needs the desktop app.')
  },
}
