import { join } from 'node:path'
import { build } from 'vite'
import { root } from './processes.mjs'

/** Optional native add-ons of pg and ws, which both do without. */
const NOT_INSTALLED = ['pg-native', 'bufferutil', 'utf-8-validate']

/** One file, which needs only better-sqlite3 beside it. */
export async function buildServer(): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: join(root, 'sync-server', 'main.ts'),
      outDir: join(root, 'out', 'server'),
      target: 'node22',
      rolldownOptions: {
        external: NOT_INSTALLED,
        output: { format: 'es', entryFileNames: 'main.js', codeSplitting: false },
      },
    },
  })
}
