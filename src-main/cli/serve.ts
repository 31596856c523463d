import { join } from 'node:path'
import { dataFolder } from '../systemPorts.ts'
import type { CommonOptions } from './session.ts'

/** The server is a bundle of its own in out/server, and takes its settings from the environment. */
async function runServer({ data }: CommonOptions, args: string[]): Promise<void> {
  if (data || !process.env.DATA_DIR) process.env.DATA_DIR = join(dataFolder(data), 'server')
  process.argv = [...process.argv.slice(0, 2), ...args]
  const program = new URL(/* @vite-ignore */ '../server/main.js', import.meta.url)
  await import(/* @vite-ignore */ program.href)
}

export function serve(options: CommonOptions & { port?: number }): Promise<void> {
  if (options.port !== undefined) process.env.PORT = String(options.port)
  return runServer(options, [])
}

export function moveServer(options: CommonOptions): Promise<void> {
  return runServer(options, ['move-server', ...(options.json ? ['--json'] : [])])
}
