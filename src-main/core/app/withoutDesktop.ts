import manifest from '../../../package.json' with { type: 'json' }
import type { About } from '#shared/platform/desktop/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { screenCrash } from '#shared/platform/text/traces.ts'
import type { DeviceContext, Handlers } from '../platform/calls/handler.ts'

export function about(dataFolder: string): About {
  const { electron, chrome, node } = process.versions
  const shell = electron ? { Electron: electron, Chromium: chrome } : undefined
  return {
    versions: { Pipbook: manifest.version, ...shell, Node: node },
    dataFolder,
    opensFolder: false,
    savesPdf: false,
  }
}

const needsDesktop = (what: string) => () => {
  throw new PipbookError('invalid-input', `${what} needs the desktop app.`)
}

/** These calls reach the core only in a host that has no windows of its own. */
export const withoutDesktop: Handlers<'desktop', DeviceContext> = {
  'desktop.show': () => false,
  'desktop.shortcut': () => null,
  'desktop.setShortcut': needsDesktop('A global shortcut'),
  'desktop.about': (_, { ports }) => about(ports.dataFolder),
  'desktop.logCrash': (trace, { ports }) => ports.logError(screenCrash(trace)),
  'desktop.openDataFolder': needsDesktop('Opening a folder'),
  'desktop.savePdf': needsDesktop('Saving a PDF'),
  'desktop.update': () => null,
  'desktop.checkForUpdate': needsDesktop('Updating'),
  'desktop.restart': needsDesktop('Updating'),
}
