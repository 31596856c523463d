import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { errorLog } from '../../src-main/logFile.ts'
import { testFolder } from '../support/journal.ts'

beforeEach(() => vi.spyOn(console, 'error').mockReturnValue().mockRestore)

test('the log says what failed and where, and quotes nothing', () => {
  const folder = testFolder()
  const log = errorLog(folder)
  const quoting = new TypeError('Cannot read "PRIVATE\n    at the London open"')
  log(Object.assign(quoting, { code: 'E_ODD', note: 'PRIVATE' }))
  log(new Error('PRIVATE', { cause: new RangeError('PRIVATE') }))
  log({ password: 'PRIVATE' })
  const text = readFileSync(join(folder, 'logs', 'pipbook.log'), 'utf8')
  expect(text).not.toMatch(/PRIVATE|London/)
  expect(
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      kind: 'TypeError',
      code: 'E_ODD',
      frames: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
    },
    { kind: 'RangeError' },
    { kind: 'object' },
  ])
})

test('the log keeps three files of about a megabyte', () => {
  const folder = testFolder()
  const log = errorLog(folder)
  for (let count = 0; count < 45; count++)
    log(Object.assign(new Error(), { code: `${count}`.padEnd(100_000) }))
  const names = readdirSync(join(folder, 'logs'))
  expect(names).toEqual(['pipbook.log', 'pipbook.log.1', 'pipbook.log.2'])
  for (const name of names) expect(statSync(join(folder, 'logs', name)).size).toBeLessThan(1_100_000)
  expect(readFileSync(join(folder, 'logs', 'pipbook.log'), 'utf8')).toContain('"code":"44 ')
})

test('a log that cannot be written is no second failure', () => {
  const folder = testFolder()
  writeFileSync(join(folder, 'logs'), '')
  expect(() => errorLog(folder)(new Error())).not.toThrow()
})
