import { hash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { backUpIfDue } from '../../../src-main/core/journal/backups/schedule.ts'
import { copyIfDue } from '../../../src-main/core/journal/backups/secondFolder.ts'
import { openJournal } from '../../../src-main/core/app/openJournal.ts'
import { fetchBackupFile, withBackupFile } from '../../../src-shared/journal/backups/backupTransfer.ts'
import { piecesOf } from '../../../src-shared/platform/api/pieces.ts'
import { formatted } from '../../../src-shared/platform/markdown/reading.ts'
import { commandLine } from '../../support/commandLine.ts'
import { manualJournal, movingClock, testFolder, testJournal, testPorts } from '../../support/journal.ts'

const png = (size, fill) => new Uint8Array(Buffer.alloc(size, fill).fill('\x89PNG\r\n\x1a\n', 0, 8, 'latin1'))
/** The first takes more than one piece. */
const [CHART, TRASHED_CHART] = [png(1_500_000, 1), png(100, 2)]
const nameOf = (bytes) => hash('sha256', bytes)

async function illustrated(ports) {
  const journal = await manualJournal('USD', ports)
  const kept = await journal.record({}, { rationale: 'Typed in' })
  const deleted = await journal.record({ symbol: 'GOLD' })
  await journal.call('screenshots.add', { trade: kept.id, name: 'chart.png', bytes: CHART })
  await journal.call('screenshots.add', { trade: deleted.id, name: 'chart.png', bytes: TRASHED_CHART })
  await journal.call(
    'trades.delete',
    (await journal.trades()).find(({ id }) => id === deleted.id),
  )
  return journal
}

async function save({ call }) {
  const pieces = []
  const packed = await fetchBackupFile(call, (bytes) => pieces.push(bytes))
  return { ...packed, bytes: Buffer.concat(pieces) }
}

const restore = ({ call }, bytes) =>
  withBackupFile(call, piecesOf(new Blob([bytes])), (file) => call('backups.restoreFile', { file }))

async function expectPictures({ call }) {
  for (const name of [CHART, TRASHED_CHART].map(nameOf))
    expect(nameOf((await call('screenshots.read', { hash: name })).bytes)).toBe(name)
}

function altered(bytes, sql) {
  const path = join(testFolder(), 'altered')
  writeFileSync(path, bytes)
  new Sqlite(path).exec(sql).close()
  return readFileSync(path)
}

test.each(['file', 'daily backup'])(
  "a %s restores a setup's examples and the pictures in notes",
  async (kind) => {
    const journal = await manualJournal()
    const { call, note, record, folder } = journal
    const setup = await call('playbook.save', { name: 'Break', rules: [] })
    const pictures = [png(100, 3)]
    await call('screenshots.addExample', { setup: setup.id, bytes: pictures[0] })
    for (const [subject, field] of [
      [(await record()).id, 'rationale'],
      [{ kind: 'day', id: '2026-03-02' }, 'plan'],
      [{ kind: 'page', id: 'ideas' }, 'text'],
    ]) {
      const bytes = png(100, 3 + pictures.length)
      pictures.push(bytes)
      await call('notes.addPicture', { bytes })
      await note(subject, { [field]: formatted(`![](screenshot:${nameOf(bytes)})`) })
    }
    const restored = kind === 'file' ? testJournal() : journal
    if (kind === 'file') await restore(restored, (await save(journal)).bytes)
    else {
      const backup = await call('backups.create', {})
      rmSync(join(folder, 'screenshots'), { recursive: true })
      await call('backups.restore', backup)
    }
    for (const name of pictures.map(nameOf))
      expect(nameOf((await restored.call('screenshots.read', { hash: name })).bytes)).toBe(name)
  },
)

describe('a backup file', () => {
  test('takes the journal, its Trash and its pictures to another computer, and leaves no copy behind', async () => {
    const [first, second] = [await illustrated(), testJournal()]
    const { bytes, ...packed } = await save(first)
    expect(packed).toMatchObject({ fileName: 'pipbook-backup-2026-04-01.pipbook', trades: 1, pictures: 2 })
    expect(await restore(second, bytes)).toEqual({ tradesBack: 2, missingPictures: 0 })
    expect(await second.contents()).toEqual(await first.contents())
    await expectPictures(second)
    expect(await restore(second, bytes)).toEqual({ tradesBack: 0, missingPictures: 0 })
    for (const { folder } of [first, second])
      expect(
        readdirSync(folder, { recursive: true }).filter((name) => /partial|restoring/.test(name)),
      ).toEqual([])
  })

  test('takes a lost picture from the backups, and counts one that is nowhere', async () => {
    const journal = await illustrated()
    rmSync(join(journal.folder, 'screenshots', nameOf(CHART)))
    await journal.call('backups.create', {})
    writeFileSync(join(journal.folder, 'screenshots', nameOf(TRASHED_CHART)), 'spoilt')
    expect(await save(journal)).toMatchObject({ pictures: 1, missingPictures: 1 })
  })

  test('with a damaged picture gives back all the rest', async () => {
    const { bytes } = await save(await illustrated())
    const spoilt = altered(bytes, "update backup_pictures set bytes = x'00' where length(bytes) = 100")
    expect(await restore(testJournal(), spoilt)).toEqual({ tradesBack: 2, missingPictures: 1 })
  })

  test('that is cut short, malformed, too new or something else changes nothing', async () => {
    const { bytes } = await save(await illustrated())
    const journal = testJournal()
    const malformed = altered(bytes, `update records set fields = '{"rationale":1}' where kind = 'trade'`)
    for (const wrong of [bytes.subarray(0, 1_000_000), malformed, 'Symbol,Profit', ''])
      await expect(restore(journal, wrong)).rejects.toThrow('not a Pipbook backup, or it is damaged')
    await expect(restore(journal, altered(bytes, 'pragma user_version = 999'))).rejects.toThrow(
      'newer version',
    )
    expect(journal.rows('select 1 from records')).toEqual([])
  })

  test('is written and restored from the command line, also over a damaged journal', async () => {
    const first = await illustrated()
    const { json, run, folder } = commandLine()
    const from = ['--data', first.folder]
    const written = await json('backup', '--out', 'all.pipbook', ...from)
    expect(written).toEqual({ file: 'all.pipbook', trades: 1, pictures: 2, missingPictures: 0 })
    expect(await json('restore', 'all.pipbook')).toMatchObject({ name: 'all.pipbook', tradesBack: 2 })

    rmSync(join(folder, 'data', 'screenshots'), { recursive: true })
    writeFileSync(join(folder, 'data', 'journal.db'), 'junk'.repeat(5000))
    expect(await json('restore', 'all.pipbook')).toMatchObject({
      setAside: expect.stringMatching(/^damaged-/),
    })
    const second = testJournal(join(folder, 'data'))
    expect(await second.contents()).toEqual(await first.contents())
    await expectPictures(second)

    for (const [cause, ...args] of [
      ['cannot be written', 'backup', '--out', 'nowhere/all.pipbook'],
      ['data folder', 'backup', '--out', 'data/journal.db'],
      ['no such file', 'restore', 'other.pipbook'],
    ])
      expect(await run(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })
  })
})

describe('a second folder', () => {
  async function withSecondFolder() {
    const drive = join(testFolder(), 'drive')
    mkdirSync(drive)
    const clock = movingClock('2026-04-01')
    const first = await illustrated({ ...clock, pickFolder: async () => drive })
    const ports = { ...testPorts(first.folder), ...clock }
    const journal = await openJournal(join(first.folder, 'journal.db'), ports, () => {})
    onTestFinished(() => journal.close())
    await first.call('backups.chooseSecondFolder', {})
    async function look(day) {
      clock.set(day)
      await backUpIfDue(journal, clock.now())
      await copyIfDue(journal, ports, () => {})
    }
    const days = () => readdirSync(drive).map((name) => /\d{4}-\d\d-\d\d/.exec(name)?.[0] ?? name)
    return { ...first, drive, look, days }
  }

  test('gets a whole copy with each daily backup, keeps the last three, and touches nothing else', async () => {
    const { drive, look, days, note, trades, contents } = await withSecondFolder()
    const [{ id }] = await trades()
    expect(days()).toEqual(['2026-04-01'])
    writeFileSync(join(drive, 'pipbook-backup-2020-01-01.pipbook'), "another journal's")
    for (const day of ['2036-01-01', '2026-04-03', '2026-04-04', '2026-04-05']) {
      await note(id, { rationale: `Written on ${day}` })
      await look(day)
    }
    await look('2026-04-06')
    expect(days()).toEqual(['2020-01-01', '2026-04-03', '2026-04-04', '2026-04-05'])

    const second = testJournal()
    await restore(second, readFileSync(join(drive, readdirSync(drive).at(-1))))
    expect(await second.contents()).toEqual(await contents())
    await expectPictures(second)
  })

  test('that is unplugged says so, and gets its copy when it is back', async () => {
    const { drive, look, days, call } = await withSecondFolder()
    renameSync(drive, `${drive}-away`)
    await expect(look('2026-04-02')).rejects.toThrow('disk is connected')
    expect(await call('recovery.backups', {})).toMatchObject([{ reason: 'automatic' }])
    expect((await call('backups.secondFolder', {})).problem).toContain(drive)
    renameSync(`${drive}-away`, drive)
    await look('2026-04-02T01:00Z')
    expect(days()).toEqual(['2026-04-01', '2026-04-02'])
    expect(await call('backups.secondFolder', {})).toEqual({
      folder: drive,
      copiedAt: Date.UTC(2026, 3, 2, 1),
    })
  })

  test('is refused inside the data folder', async () => {
    const folder = testFolder()
    const { call } = testJournal(folder, { pickFolder: async () => join(folder, 'backups') })
    await expect(call('backups.chooseSecondFolder', {})).rejects.toThrow('outside')
    expect(await call('backups.secondFolder', {})).toBeNull()
  })
})
