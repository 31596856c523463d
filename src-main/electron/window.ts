import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme } from 'electron'
import { addContextMenu } from './contextMenu.ts'
import { APP_ADDRESS } from './security.ts'
import { rememberedWindow, rememberWindow } from './windowState.ts'

export function createWindow(preload: string, path = '/'): BrowserWindow {
  const stateFile = join(app.getPath('userData'), 'window.json')
  const { bounds, maximized } = rememberedWindow(stateFile)
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 640,
    minHeight: 480,
    title: 'Pipbook',
    show: false,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12151c' : '#f5f6f9',
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false },
  })
  window.once('ready-to-show', () => {
    if (maximized) window.maximize()
    window.show()
  })
  window.on('close', () => rememberWindow(stateFile, window))
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.webContents.reload()
  })
  addContextMenu(window.webContents)
  window
    .loadURL(new URL(path, APP_ADDRESS).href)
    .catch((error: unknown) => console.error('The window could not load.', error))
  return window
}
