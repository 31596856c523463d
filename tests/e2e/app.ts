// The one fixture that knows the host: real Electron where its binary is present, else the browser host.
import { join } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import { hasDisplay, installedElectron } from '../../src-main/cli/electronBinary.ts'
import { chooseNoAccount, spawnBrowserHost } from '../support/browserHost.ts'
import { projectRoot, temporaryFolder } from '../support/folders.ts'

const electronPath = process.env.PIPBOOK_HOST !== 'browser' && hasDisplay() && installedElectron()
if (process.env.PIPBOOK_HOST === 'electron' && !electronPath)
  throw new Error('Electron has not been downloaded.')

// For the cores that tests run themselves too. Nothing can listen on port 0.
Object.assign(process.env, { PIPBOOK_KEYCHAIN: 'off', PIPBOOK_SERVER: 'http://127.0.0.1:0' })

function electronHost(env) {
  let app
  return {
    async start() {
      app = await _electron.launch({
        executablePath: electronPath,
        args: [projectRoot],
        env,
      })
      // The system's browser stays shut.
      await app.evaluate(({ shell }) => void (shell.openExternal = async () => {}))
      return app.firstWindow()
    },
    stop: () => app.close(),
    /** Electron asks where to save with a native dialog, which a test cannot answer. */
    async download(act, path) {
      const saved = app.evaluate(
        ({ session }, target) =>
          new Promise((resolve) => {
            session.defaultSession.once('will-download', (_, item) => {
              item.setSavePath(target)
              item.once('done', (_event, state) => resolve(state))
            })
          }),
        path,
      )
      await act()
      await saved
    },
  }
}

/** A tab keeps the code that it has compiled for an address, so a worker's tests all use one port where they can. */
let lastPort

function browserHost(env, firstPage, log) {
  let host
  let page = firstPage
  const spawnOn = (port) => spawnBrowserHost(env, { port, log })
  return {
    async start() {
      host = await (host ? spawnOn(host.port) : spawnOn(lastPort).catch(() => spawnOn()))
      lastPort = host.port
      await page.goto(host.address)
      return page
    },
    async download(act, path) {
      const [download] = await Promise.all([page.waitForEvent('download'), act()])
      await download.saveAs(path)
    },
    stop: () => host.stop(),
    async closeWindow() {
      await page.close()
      page = await page.context().newPage()
    },
  }
}

export const test = base.extend({
  serverAddress: process.env.PIPBOOK_SERVER,
  /** Unless a test is about the way in, its trader has chosen to go on without an account. */
  startsAsVisitor: [false, { option: true }],
  app: async ({ page: tab, serverAddress, startsAsVisitor }, provide) => {
    const folder = temporaryFolder()
    if (!startsAsVisitor) chooseNoAccount(folder.path)
    const env = { ...process.env, PIPBOOK_DATA: folder.path, PIPBOOK_SERVER: serverAddress, TZ: 'UTC' }
    let muted = false
    const log = (text) => muted || process.stderr.write(text)
    const host = electronPath ? electronHost(env) : browserHost(env, tab, log)
    const faults = []
    async function start() {
      const page = await host.start()
      page.on('pageerror', (error) => faults.push(error.message))
      page.on(
        'console',
        (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
      )
      page.on(
        'request',
        (request) =>
          !/^(app|blob|data):|^http:\/\/127\.0\.0\.1:/.test(request.url()) && faults.push(request.url()),
      )
      return page
    }
    const app = {
      folder: folder.path,
      page: await start(),
      /** For a test that breaks the journal on purpose. */
      muteLog: () => void (muted = true),
      /** Gives the path of the file that `act` downloads. */
      async download(act) {
        const path = join(folder.path, 'download')
        await host.download(act, path)
        return path
      },
      /** `meanwhile` runs while the app is down. */
      async restart(meanwhile) {
        await host.stop()
        await host.closeWindow?.()
        await meanwhile?.()
        return (app.page = await start())
      },
    }
    await provide(app)
    await host.stop()
    folder.remove()
    expect(faults, 'uncaught errors, CSP violations and requests to the network').toEqual([])
  },
})

export { expect }
