import { createClient, type Client } from '../../src-shared/api/client.ts'
import { createCore, type Core } from '../core/createCore.ts'
import { dataFolder, systemPorts } from '../systemPorts.ts'

export interface CommonOptions {
  data?: string
  json?: boolean
}

/** Bundled, this module lies in out/main beside the worker. */
export function startCore(options: CommonOptions): Core {
  return createCore(
    systemPorts(dataFolder(options.data), new URL(/* @vite-ignore */ './importWorker.js', import.meta.url)),
  )
}

export async function withJournal<T>(options: CommonOptions, work: (call: Client) => Promise<T>): Promise<T> {
  const core = startCore(options)
  try {
    return await work(createClient(core))
  } finally {
    await core.close()
  }
}

/** With --json, standard output is that one value and nothing else. */
export function print(options: CommonOptions, value: unknown, lines: string[]): void {
  console.log(options.json ? JSON.stringify(value) : lines.join('\n'))
}
