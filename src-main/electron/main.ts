import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog, ipcMain, protocol, session, type BrowserWindow } from 'electron'
import {
  CALL_CHANNEL,
  EVENT_CHANNEL,
  type CoreEvent,
  type Reply,
  type Request,
} from '../../src-shared/api/protocol.ts'
import { messageOf } from '../../src-shared/errors.ts'
import { servePage } from '../pages.ts'
import { dataFolder } from '../systemPorts.ts'
import { CoreSupervisor } from './coreSupervisor.ts'
import { installMenu } from './menu.ts'
import { confineWebContents, denyPermissions, isOurs, isTrustedSender } from './security.ts'
import { createWindow } from './window.ts'

const built = join(import.meta.dirname, '..')
const folder = dataFolder()
let window: BrowserWindow | undefined

function showWindow(path?: string): void {
  if (!window) {
    window = createWindow(join(built, 'preload', 'bridge.cjs'), path)
    window.on('closed', () => (window = undefined))
    return
  }
  if (window.isMinimized()) window.restore()
  window.focus()
}

function tellWindow(event: CoreEvent): void {
  window?.webContents.send(EVENT_CHANNEL, event)
}

function start(): void {
  denyPermissions()
  protocol.handle('app', ({ url }) =>
    isOurs(url)
      ? servePage(join(built, 'renderer'), new URL(url).pathname)
      : new Response(null, { status: 404 }),
  )

  const core = new CoreSupervisor(join(built, 'main', 'coreProcess.js'), folder, tellWindow)
  ipcMain.handle(CALL_CHANNEL, (event, request: Request): Reply | Promise<Reply> => {
    if (isTrustedSender(event)) return core.call(request)
    return { ok: false, code: 'invalid-input', message: "Only Pipbook's own window may use the journal." }
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    // Half-typed trades are in the page's storage, which Chromium writes to disk lazily.
    session.defaultSession.flushStorageData()
    void core.stop().then(() => app.exit(0))
  })

  installMenu((event) => {
    // On macOS the menu outlives the window, and a new page is not listening yet.
    showWindow(event.type === 'command' ? (event.path ?? '/imports') : undefined)
    tellWindow(event)
  })
  app.on('second-instance', () => showWindow())
  app.on('activate', () => showWindow())
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  showWindow()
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
