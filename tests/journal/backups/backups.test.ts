import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { listBackups } from '../../../src-main/core/journal/backups/backupFiles.ts'
import { backUpIfDue } from '../../../src-main/core/journal/backups/schedule.ts'
import { openJournal } from '../../../src-main/core/app/openJournal.ts'
import { DAY } from '../../../src-shared/platform/time/zones.ts'
import { commandLine } from '../../support/commandLine.ts'
import { history, position, randomHistory } from '../../support/history.ts'
import { manualJournal, movingClock, testJournal, testPorts } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'

const report = mt5Html(history({ positions: [position(10), position(20, { side: 'sell' })] }))

async function annotated() {
  const journal = await manualJournal()
  await journal.importFile(report)
  await journal.call('trades.update', {
    ...(await journal.trades())[0],
    notes: { rationale: 'On an import' },
  })
  await journal.record({}, { rationale: 'Typed in' })
  return journal
}

describe('restoring', () => {
  test('brings back even a Purge All, Trash included, and is safe to repeat', async () => {
    const { call, contents, trades, record, rows } = await annotated()
    await call('trades.delete', await record({ symbol: 'GOLD' }, { rationale: 'Deleted' }))
    const before = await contents()
    const { backup: name } = await call('trades.purge', {})
    expect(await call('backups.restore', { name })).toEqual({ tradesBack: 4 })
    expect(await contents()).toEqual(before)
    expect(await trades({ trashed: true })).toMatchObject([{ notes: { rationale: 'Deleted' } }])

    const once = rows('select * from records')
    await call('backups.restore', { name })
    expect(rows('select * from records')).toEqual(once)
  })

  test('gives the notes back to trades that were imported again after the purge', async () => {
    const { call, importFile, trades } = await annotated()
    const { backup: name } = await call('trades.purge', {})
    await importFile(report)
    await call('backups.restore', { name })
    expect((await trades()).map((trade) => trade.notes.rationale)).toEqual([
      'Typed in',
      'On an import',
      undefined,
    ])
  })

  test('loses nothing that was written since the backup', async () => {
    const { call, trades, record, contents } = await annotated()
    const backup = await call('backups.create', {})
    await call('trades.update', { ...(await trades())[0], notes: { rationale: 'Newer' } })
    await record({ symbol: 'GOLD' })
    const before = await contents()
    await call('backups.restore', backup)
    expect(await contents()).toEqual(before)
  })

  test('brings back screenshots', async () => {
    const { call, folder } = await annotated()
    mkdirSync(join(folder, 'screenshots'))
    writeFileSync(join(folder, 'screenshots', 'ab12.png'), 'picture')
    const backup = await call('backups.create', {})
    rmSync(join(folder, 'screenshots'), { recursive: true })
    await call('backups.restore', backup)
    expect(readFileSync(join(folder, 'screenshots', 'ab12.png'), 'utf8')).toBe('picture')
  })

  test('refuses a damaged backup, and any file that is not one', async () => {
    const { call, folder } = await annotated()
    const { name } = await call('backups.create', {})
    writeFileSync(join(folder, 'backups', name), 'junk'.repeat(2000))
    await expect(call('backups.restore', { name })).rejects.toThrow('This backup is damaged')
    await expect(call('backups.restore', { name: '../journal.db' })).rejects.toThrow('no backup named')
  })
})

test('Trash gives a trade back, and emptying it takes the values out of the database', async () => {
  const { call, trades, folder, importFile } = await annotated()
  const [byHand, imported] = await trades()
  for (const trade of [byHand, imported]) await call('trades.delete', trade)
  expect(await importFile(report)).toMatchObject({ inTrash: 1 })
  await call('trades.restore', imported)
  expect(await call('trades.emptyTrash', {})).toEqual({ erased: 1 })
  expect(await trades()).toHaveLength(2)
  const files = readdirSync(folder).filter((name) => name.startsWith('journal.db'))
  expect(files.filter((name) => readFileSync(join(folder, name)).includes('Typed in'))).toEqual([])
})

describe('automatic backups', () => {
  test('come once a day while the journal changes, and rotate without touching the others', async () => {
    const { folder, call, note } = await annotated()
    await call('backups.create', {})
    const journal = await openJournal(join(folder, 'journal.db'), testPorts(folder), () => {})
    onTestFinished(() => journal.close())
    const start = Date.UTC(2026, 0, 1)
    const days = () =>
      listBackups(journal.file).flatMap(({ reason, at }) =>
        reason === 'automatic' ? [(at - start) / DAY] : [],
      )

    await backUpIfDue(journal, start)
    await backUpIfDue(journal, start + 2 * DAY)
    expect(days()).toEqual([0])
    for (let half = 1; half <= 120; half++) {
      await note({ kind: 'day', id: '2026-01-01' }, { plan: `Plan ${half}` })
      await backUpIfDue(journal, start + (half * DAY) / 2)
    }
    expect(days()).toEqual([60, 59, 58, 57, 56, 55, 54, 53, 48, 41, 34])
    expect(listBackups(journal.file).filter(({ reason }) => reason === 'manual')).toHaveLength(1)
  })

  test('go on after one that is dated in the future, which is not taken for the latest', async () => {
    const { folder, record } = await annotated()
    const journal = await openJournal(join(folder, 'journal.db'), testPorts(folder), () => {})
    onTestFinished(() => journal.close())
    const [wrong, today] = [Date.UTC(2036, 0, 1), Date.UTC(2026, 0, 1)]
    const times = () => listBackups(journal.file).map(({ at }) => at)
    await backUpIfDue(journal, wrong)
    for (const now of [today, today + 1000, today + DAY]) {
      await record({})
      await backUpIfDue(journal, now)
    }
    expect(times()).toEqual([today + DAY, today, wrong])
  })

  test('of an earlier Pipbook, which gave them no numbers, are in the order of what they hold', async () => {
    const clock = movingClock('2036-01-01')
    const { call, folder, record, note } = await manualJournal('USD', clock)
    const names = []
    async function backUp(time) {
      clock.set(time)
      const { name } = await call('backups.create', {})
      new Sqlite(join(folder, 'backups', name)).exec('pragma application_id = 0').close()
      names.unshift(name)
    }
    await backUp('2036-01-01')
    const { id } = await record({})
    await backUp('2030-01-01')
    await note(id, { rationale: 'Only a note' })
    await backUp('2026-01-01')
    expect((await call('recovery.backups', {})).map(({ name }) => name)).toEqual(names)
  })

  test('begin by themselves in a host that stays open', async () => {
    const { core, call } = await annotated()
    vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval'] })
    core.startBackgroundWork()
    vi.advanceTimersByTime(20_000)
    vi.useRealTimers()
    await vi.waitFor(
      async () => expect(await call('recovery.backups', {})).toMatchObject([{ reason: 'automatic' }]),
      10_000,
    )
  })
})

describe('a damaged journal', () => {
  test.each([
    ['overwritten', () => Buffer.from('junk'.repeat(5000))],
    ['cut to nothing', () => Buffer.alloc(0)],
    ['spoilt in the middle', (bytes) => bytes.fill(7, 16_384)],
  ])('that is %s is set aside whole, and the latest backup takes its place', async (_, spoil) => {
    const first = await annotated()
    await first.call('backups.create', {})
    const before = await first.contents()
    await first.core.close()
    const file = join(first.folder, 'journal.db')
    const spoilt = spoil(readFileSync(file))
    writeFileSync(file, spoilt)

    const { call, contents } = testJournal(first.folder)
    await expect(contents()).rejects.toMatchObject({ code: 'damaged-journal' })
    const [latest] = await call('recovery.backups', {})
    const { setAside } = await call('recovery.replaceJournal', { backup: latest.name })
    expect(await contents()).toEqual(before)
    expect(readFileSync(join(first.folder, setAside, 'journal.db')).equals(spoilt)).toBe(true)
  })

  test('is mended from the command line', async () => {
    const { json, run, folder } = commandLine({ 'report.html': mt5Html(randomHistory(1, 5)) })
    await json('import', 'report.html')
    const before = await json('stats')
    await json('backup')
    writeFileSync(join(folder, 'data', 'journal.db'), 'junk'.repeat(5000))
    expect(await run('stats')).toMatchObject({ code: 1, stderr: expect.stringContaining('pipbook restore') })
    await json('restore')
    expect(await json('stats')).toEqual(before)
  })
})
