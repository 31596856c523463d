import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { foreground, root } from './processes.mjs'

/** Runs a Node program from the project's root. A failure ends the task with the same exit code. */
export async function node(args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const code = await foreground(process.execPath, args, { cwd: root, env: { ...process.env, ...env } })
  if (code !== 0) process.exit(code)
}

/** Runs an installed package's command on this Node, which needs no shell on any system. */
export function tool(name: string, args: string[], env?: NodeJS.ProcessEnv): Promise<void> {
  const folder = join(root, 'node_modules', name)
  const { bin }: { bin: string | Record<string, string> } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  )
  const script = typeof bin === 'string' ? bin : (bin[name] ?? Object.values(bin)[0] ?? '')
  return node([join(folder, script), ...args], env)
}
