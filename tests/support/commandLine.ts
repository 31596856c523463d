import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot } from './folders.ts'
import { testFolder } from './journal.ts'

/** The built `pipbook` command, run in a folder of its own. */
export function commandLine(files = {}) {
  const folder = testFolder()
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)
  const script = join(projectRoot, 'build', 'scripts', 'pipbook.mjs')
  const run = (...args) =>
    new Promise((resolve) => {
      execFile(
        process.execPath,
        [script, '--data', 'data', ...args],
        { cwd: folder },
        (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
      )
    })
  async function json(...args) {
    const { code, stdout, stderr } = await run(...args, '--json')
    if (code !== 0) throw new Error(stderr)
    return JSON.parse(stdout)
  }
  return { folder, run, json }
}
