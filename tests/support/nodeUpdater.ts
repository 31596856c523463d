// The real Windows updater in plain Node. It leans on private hooks, which is why electron-updater's version is pinned.
import { writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { configureRequestOptions, configureRequestUrl, HttpExecutor } from 'builder-util-runtime'
import { NsisUpdater } from 'electron-updater'

class NodeExecutor extends HttpExecutor {
  createRequest = (options, callback) => request({ ...options, agent: false }, callback)

  // `downloadToBuffer` would skip the checksum.
  download(url, destination, options) {
    const target = { headers: options.headers ?? undefined }
    configureRequestUrl(url, target)
    configureRequestOptions(target)
    return options.cancellationToken.createPromise((resolve, reject, onCancel) => {
      const callback = (error) => (error ? reject(error) : resolve(destination))
      this.doDownload(target, { destination, options, onCancel, callback, responseHandler: null }, 0)
    })
  }
}

/** `publish` is the installers' own setting. */
export function nodeUpdater(folder, version, publish) {
  const appUpdateConfigPath = join(folder, 'app-update.yml')
  writeFileSync(
    appUpdateConfigPath,
    JSON.stringify({ ...publish, updaterCacheDirName: 'cache', publisherName: ['Pipbook'] }),
  )
  const updater = new NsisUpdater(null, {
    version,
    name: 'Pipbook',
    isPackaged: true,
    appUpdateConfigPath,
    userDataPath: folder,
    baseCachePath: folder,
    whenReady: async () => {},
    onQuit() {},
  })
  // The real check of a signature needs PowerShell.
  const verifyUpdateCodeSignature = async () => null
  return Object.assign(updater, {
    httpExecutor: new NodeExecutor(),
    _testOnlyOptions: { platform: 'win32' },
    verifyUpdateCodeSignature,
  })
}
