import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, say } from './processes.mjs'
import { tool } from './tools.ts'

const SOURCE_FOLDERS = [
  'src-shared',
  'src-main',
  'src-preload',
  'src-renderer',
  'sync-server',
  'migrations',
  'build/exporter',
]
const SOURCE_FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts']
const stamp = join(root, 'out', '.built')

export function forgetBuild(): void {
  rmSync(stamp, { force: true })
}

export async function build(): Promise<void> {
  say('Building Pipbook...')
  forgetBuild()
  await tool('electron-vite', ['build', '--logLevel', 'warn'])
  const { buildServer } = await import('./buildServer.ts')
  await buildServer()
  writeFileSync(stamp, '')
}

export async function buildIfStale(): Promise<void> {
  const builtAt = existsSync(stamp) ? statSync(stamp).mtimeMs : 0
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  if ([...SOURCE_FILES, ...sources].some((file) => statSync(join(root, file)).mtimeMs > builtAt))
    await build()
}
