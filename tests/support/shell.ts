// Runs the built main and preload bundles against the stand-in `electron`.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { runInNewContext } from 'node:vm'
import { onTestFinished, vi } from 'vitest'
import { projectRoot } from './folders.ts'

export async function startShell(
  dataFolder,
  { holdsLock = true, displays = [], taken = [], appPath = projectRoot, beforeReady } = {},
) {
  vi.resetModules()
  vi.stubEnv('PIPBOOK_DATA', dataFolder)
  const electron = await import('./electron/electron.mjs')
  vi.doMock('electron', () => electron)
  electron.app.holdsLock = holdsLock
  Object.assign(electron.seen, { displays, taken, appPath })
  onTestFinished(async () => {
    electron.app.quit()
    const running = electron.seen.children.filter(
      (child) => child.exitCode === null && child.signalCode === null,
    )
    await Promise.all(running.map((child) => once(child, 'exit')))
    vi.unstubAllEnvs()
  })

  await import(join(projectRoot, 'out', 'main', 'electron.js'))
  beforeReady?.(electron)
  electron.becomeReady()
  await setImmediate()
  return electron
}

/** What the preload exposes to a frame. As in the sandbox, it has no Node globals and can load only `electron`. */
export function loadPreload({ seen }, window, senderFrame = { url: window.url, parent: null }) {
  const exposed = {}
  const ipcRenderer = {
    invoke: async (channel, value) =>
      structuredClone(await seen.ipc[channel]({ senderFrame }, structuredClone(value))),
    on: (channel, listener) => window.toPage.on(channel, listener),
    removeListener: (channel, listener) => window.toPage.off(channel, listener),
  }
  const contextBridge = { exposeInMainWorld: (name, value) => (exposed[name] = value) }
  function require(name) {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot load ${name}`)
    return { contextBridge, ipcRenderer }
  }
  runInNewContext(readFileSync(window.options.webPreferences.preload, 'utf8'), { require })
  return exposed
}
