import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { projectRoot } from '../support/folders.ts'
import { testFolder } from '../support/journal.ts'
import { firstScreenScripts, gzippedSize } from '../support/scripts.ts'

test('the lock file has every optional binary, so Windows and macOS install from it too', () => {
  const { packages } = JSON.parse(readFileSync(join(projectRoot, 'package-lock.json'), 'utf8'))
  const wanted = Object.entries(packages).flatMap(([path, { optionalDependencies = {} }]) =>
    Object.keys(optionalDependencies)
      .filter((name) => /win32|darwin|fsevents/.test(name))
      .map((name) => ({ name, path })),
  )
  const isLocked = ({ name, path }) => {
    const levels = path
      .split('/node_modules/')
      .map((_, index, parts) => `${parts.slice(0, index + 1).join('/node_modules/')}/`)
    return ['', ...levels].some((level) => `${level}node_modules/${name}` in packages)
  }
  expect(wanted.length).toBeGreaterThan(10)
  expect(wanted.filter((binary) => !isLocked(binary))).toEqual([])
})

test("the first screen's JavaScript is under 350 KB gzipped", () => {
  const size = gzippedSize(firstScreenScripts())
  // React alone is 60 KB, so less would mean that the entry was not found.
  expect(size).toBeGreaterThan(60_000)
  expect(size).toBeLessThan(350_000)
})

test.each([
  ['src-renderer/a.ts', '../src-main/core/createCore.ts'],
  ['src-main/cli/a.ts', '../../src-renderer/main.tsx'],
  ['src-main/core/a.ts', 'electron'],
  ['src-main/core/a.ts', '../browser/host.ts'],
  ['src-shared/a.ts', 'node:fs'],
  ['src-shared/a.ts', '../src-main/pages.ts'],
])('the linter stops %s from importing %s', (file, target) => {
  const folder = testFolder()
  cpSync(join(projectRoot, '.oxlintrc.json'), join(folder, '.oxlintrc.json'))
  mkdirSync(dirname(join(folder, file)), { recursive: true })
  writeFileSync(join(folder, file), `export { a } from '${target}'\n`)
  const { stdout } = spawnSync(
    process.execPath,
    [join(projectRoot, 'node_modules', 'oxlint', 'bin', 'oxlint')],
    { cwd: folder, encoding: 'utf8' },
  )
  expect(stdout).toContain('no-restricted-imports')
})
