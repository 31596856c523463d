import { join } from 'node:path'
import { dataFolder } from '../systemPorts.ts'
import type { CommonOptions } from './session.ts'

/** The server is a bundle of its own in out/server, and takes its settings from the environment. */
export async function serve(options: CommonOptions & { port?: number }): Promise<void> {
  if (options.port !== undefined) process.env.PORT = String(options.port)
  if (options.data || !process.env.DATA_DIR) process.env.DATA_DIR = join(dataFolder(options.data), 'server')
  const program = new URL(/* @vite-ignore */ '../server/main.js', import.meta.url)
  await import(/* @vite-ignore */ program.href)
}
