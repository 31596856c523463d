// electron-builder's configuration. It reads its own variables for signing and notarising: see docs/development.md.
import type { Configuration } from 'electron-builder'
import { isSafeAddress } from '../src-shared/online/session/addresses.ts'
import { APP_ID, LINK_SCHEME } from '../src-shared/platform/api/deepLinks.ts'

type Environment = Record<string, string | undefined>

const PROCESSORS = ['x64', 'arm64'] as const
const ENTITLEMENTS = 'build/entitlements.mac.plist'

function address(name: string, value = ''): string {
  if (!isSafeAddress(value)) throw new Error(`${name} must be an address that begins with https://.`)
  return value.replace(/\/+$/, '')
}

/** Each native module carries a binary for every system, and its install script may add this computer's in `build`. */
function filesFor(system: 'darwin' | 'win32'): string[] {
  return [
    'out/{main,preload,renderer}/**',
    '!out/main/cli*.js',
    '!node_modules/{electron,node-addon-api}/**',
    '!node_modules/{better-sqlite3,keytar}/{build,deps,src,script}/**',
    `!node_modules/better-sqlite3/prebuilds/!(${system}-\${arch}.node)`,
    `!node_modules/keytar/prebuilds/!(${system}-\${arch})/**`,
  ]
}

export function installerConfig(env: Environment): Configuration {
  const server = address('PIPBOOK_SERVER_URL', env.PIPBOOK_SERVER_URL)
  const feed = address('PIPBOOK_UPDATE_URL', env.PIPBOOK_UPDATE_URL || `${server}/updates`)
  return {
    appId: APP_ID,
    directories: { output: 'dist', buildResources: 'build/icons' },
    // The updater knows an Apple Silicon file by the "arm64" in its name.
    artifactName: '${productName}-${version}-${arch}.${ext}',
    extraMetadata: { syncServer: server },
    // The sync server's feed answers one range at a time.
    publish: { provider: 'generic', url: feed, useMultipleRangeRequest: false },
    // For macOS. On Windows the app registers it as it starts.
    protocols: { name: 'Pipbook', schemes: [LINK_SCHEME] },
    // Node-API binaries serve every Electron.
    npmRebuild: false,
    // A release that names its publisher must not come out unsigned.
    forceCodeSigning: Boolean(env.PIPBOOK_PUBLISHER),
    asarUnpack: '**/*.node',
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableCookieEncryption: true,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      // Flipping fuses breaks Electron's own signature, and Apple Silicon kills a program with a broken one.
      resetAdHocDarwinSignature: true,
    },
    win: {
      target: { target: 'nsis', arch: [...PROCESSORS] },
      files: filesFor('win32'),
      // With no name the updater would skip its check of the signature, and say nothing.
      signtoolOptions: { publisherName: env.PIPBOOK_PUBLISHER || 'Pipbook' },
    },
    nsis: { artifactName: '${productName}-Setup-${version}.${ext}', deleteAppDataOnUninstall: false },
    mac: {
      // Updates come as the zip.
      target: (['dmg', 'zip'] as const).map((target) => ({ target, arch: [...PROCESSORS] })),
      files: filesFor('darwin'),
      category: 'public.app-category.finance',
      minimumSystemVersion: '13.0',
      hardenedRuntime: true,
      entitlements: ENTITLEMENTS,
      entitlementsInherit: ENTITLEMENTS,
    },
  }
}
