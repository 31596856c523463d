import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, findOnPath, root, say } from './processes.mjs'

/** A program on the PATH, or else conda-forge's build of it, fetched once into .runtime/. Undefined with no micromamba. */
export function condaTool(packageName: string, program = packageName): string | undefined {
  const folder = join(root, '.runtime', packageName)
  const fetched = join(folder, 'bin', program)
  const present = findOnPath(program) ?? (existsSync(fetched) ? fetched : undefined)
  const micromamba = findOnPath('micromamba')
  if (present || !micromamba) return present

  say(`Getting ${packageName} into .runtime/ (once).`)
  rmSync(folder, { recursive: true, force: true })
  if (
    attempt(micromamba, [
      'create',
      '-q',
      '-y',
      '-p',
      folder,
      '--override-channels',
      '-c',
      'conda-forge',
      packageName,
    ])
  )
    return fetched
  throw new Error(
    `${packageName} could not be fetched. Check your connection, or put ${program} on the PATH.`,
  )
}
