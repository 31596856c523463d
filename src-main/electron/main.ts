import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog, globalShortcut, ipcMain, protocol, session } from 'electron'
import { CALL_CHANNEL, type CoreEvent, type Reply, type Request } from '../../src-shared/api/protocol.ts'
import { messageOf } from '../../src-shared/errors.ts'
import { servePage } from '../pages.ts'
import { dataFolder } from '../systemPorts.ts'
import { CoreSupervisor } from './coreSupervisor.ts'
import { answerInShell } from './desktopCalls.ts'
import { installMenu } from './menu.ts'
import { notifyIfAway } from './notifications.ts'
import { readPreferences } from './preferences.ts'
import { confineWebContents, denyPermissions, isOurs, isTrustedSender } from './security.ts'
import { GlobalShortcut } from './shortcut.ts'
import { createTray } from './tray.ts'
import { Windows } from './windows.ts'

const built = join(import.meta.dirname, '..')
const folder = dataFolder()
const windows = new Windows(join(built, 'preload', 'bridge.cjs'))

function passOn(event: CoreEvent): void {
  windows.tellAll(event)
  if (event.type === 'notify') notifyIfAway(event, () => windows.show(event.path))
}

function start(): void {
  denyPermissions()
  protocol.handle('app', ({ url }) =>
    isOurs(url)
      ? servePage(join(built, 'renderer'), new URL(url).pathname)
      : new Response(null, { status: 404 }),
  )

  const core = new CoreSupervisor(join(built, 'main', 'coreProcess.js'), folder, passOn)
  const tray = createTray((path) => windows.show(path))
  const shortcut = new GlobalShortcut(readPreferences().shortcut, () => windows.toggleCompanion())
  ipcMain.handle(CALL_CHANNEL, (event, request: Request): Reply | Promise<Reply> => {
    if (isTrustedSender(event)) return answerInShell(request, { windows, shortcut }) ?? core.call(request)
    return { ok: false, code: 'invalid-input', message: "Only Pipbook's own window may use the journal." }
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    globalShortcut.unregisterAll()
    tray.destroy()
    // Half-typed trades are in the page's storage, which Chromium writes to disk lazily.
    session.defaultSession.flushStorageData()
    void core.stop().then(() => app.exit(0))
  })

  installMenu(windows)
  app.on('second-instance', () => windows.show())
  app.on('activate', () => windows.show())
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin' && !readPreferences().staysInTray) app.quit()
  })
  windows.show()
}

function fail(error: unknown): void {
  dialog.showErrorBox('Pipbook could not start', messageOf(error))
  app.exit(1)
}

try {
  // Chromium's own files and the single-instance lock go with the data folder, apart from the journal.
  const shellFolder = join(folder, 'window')
  mkdirSync(shellFolder, { recursive: true, mode: 0o700 })
  app.setPath('userData', shellFolder)

  if (app.requestSingleInstanceLock()) {
    protocol.registerSchemesAsPrivileged([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ])
    confineWebContents()
    // Not awaited: Electron is not ready until this module has finished loading.
    app.whenReady().then(start).catch(fail)
  } else app.quit()
} catch (error) {
  fail(error)
}
