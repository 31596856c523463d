import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { build, buildIfStale } from './build.ts'
import { root, say } from './processes.mjs'
import { node, tool } from './tools.ts'

/** The flags of `pipbook open` that take a value. */
const START_OPTIONS = { data: { type: 'string' }, port: { type: 'string' } } as const

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  build,
  async start(args) {
    await buildIfStale()
    const { values, positionals } = parseArgs({ args, options: START_OPTIONS, strict: false })
    if ((positionals[0] ?? 'open') === 'open' && !values.help) {
      const { startLocalServer } = await import('./localServer.ts')
      await startLocalServer(typeof values.data === 'string' ? resolve(root, values.data) : undefined)
    }
    await node(['out/main/cli.js', ...args])
  },
  async dev() {
    const { dev } = await import('./dev.ts')
    await dev()
  },
  async test() {
    const { ensureBrowser } = await import('./testBrowser.ts')
    const browser = ensureBrowser()
    const { ensureCompiler } = await import('./testCompiler.ts')
    ensureCompiler()
    await buildIfStale()
    await tool('vitest', ['run'])
    await tool('@playwright/test', ['test'], { PIPBOOK_BROWSER: browser })
  },
  async lint() {
    await tool('oxlint', ['--deny-warnings'])
    await tool('prettier', ['--check', '--log-level', 'warn', '.'])
    await tool('knip', [])
  },
  format: () => tool('prettier', ['--write', '--log-level', 'warn', '.']),
  async typecheck() {
    await tool('typescript', ['-p', 'tsconfig.json'])
    await tool('typescript', ['-p', 'src-renderer/tsconfig.json'])
  },
  async bench(args) {
    const { ensureBrowser } = await import('./testBrowser.ts')
    await buildIfStale()
    await node(['tests/bench/main.ts', ...args], { PIPBOOK_BROWSER: ensureBrowser() })
  },
}

export async function runTask(name: string, args: string[]): Promise<void> {
  const task = tasks[name]
  if (task) return task(args)
  say(`There is no task "${name}". The tasks are: ${Object.keys(tasks).join(', ')}.`)
  process.exit(1)
}
