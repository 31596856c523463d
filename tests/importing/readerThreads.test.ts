import { copyFileSync, readdirSync, readlinkSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, vi } from 'vitest'
import { ReaderThreads } from '../../src-main/core/importing/readerThreads.ts'
import { builtWorker } from '../support/folders.ts'
import { expectedFigures, randomHistory } from '../support/history.ts'
import { testFolder, testJournal } from '../support/journal.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { sheet } from '../support/reading.ts'

/** A page that is given up after its first rows, with most of it unread. */
const NO_HISTORY = `<table><tr><td>Strategy Tester Report</td></tr>${'<tr><td>row</td></tr>'.repeat(20_000)}</table>`

function journalWith(script) {
  const readers = new ReaderThreads(script)
  const take = vi.spyOn(readers, 'take')
  const threads = () => new Set(take.mock.results.map(({ value }) => value))
  return { ...testJournal(undefined, { readers, logError() {} }), threads }
}

test('one thread reads file after file, through a refusal and a warm-up that was cut short', async () => {
  const { call, importFile, figures, threads } = journalWith(builtWorker)
  const history = randomHistory(3, 30)
  await call('imports.prepare', {})
  await expect(importFile(NO_HISTORY)).rejects.toMatchObject({ code: 'unreadable-file' })
  expect(await importFile(mt5Html(history))).toMatchObject({ imported: 30 })
  expect(await importFile(mt5Html(history))).toMatchObject({ imported: 0, skipped: 30 })
  expect(await figures()).toMatchObject(expectedFigures(history))
  expect(threads().size).toBe(1)
})

test('two files at once have a thread each', async () => {
  const { send, call, threads } = journalWith(builtWorker)
  const jobs = [await send(mt5Html(randomHistory(3, 30))), await send(mt5Html(randomHistory(4, 7)))]
  const previews = await Promise.all(jobs.map((job) => call('imports.preview', { job })))
  expect(previews.map(({ accounts }) => accounts[0].imported)).toEqual([30, 7])
  expect(threads().size).toBe(2)
})

test.runIf(process.platform === 'linux')('a waiting thread keeps no refused file open', async () => {
  const { importFile, folder } = journalWith(builtWorker)
  await expect(importFile(NO_HISTORY)).rejects.toThrow('MT4 Strategy Tester')
  const open = readdirSync('/proc/self/fd').flatMap((name) => {
    try {
      return readlinkSync(`/proc/self/fd/${name}`)
    } catch {
      // The listing's own handle is closed by now.
      return []
    }
  })
  expect(open).toContain(join(folder, 'journal.db'))
  expect(open.filter((path) => path.startsWith(join(folder, 'incoming')))).toEqual([])
})

test('a thread that cannot start fails its import, and does not hang it', async () => {
  const { call, importFile } = journalWith(pathToFileURL(join(testFolder(), 'missing.js')))
  await call('imports.prepare', {})
  await expect(importFile(NO_HISTORY)).rejects.toThrow()
})

test("a thread reads a CSV with its first file alone, which holds none of the other readers' libraries", async () => {
  const alone = join(testFolder(), 'worker.cjs')
  copyFileSync(builtWorker, alone)
  const { importFile } = journalWith(pathToFileURL(alone))
  expect(await importFile(sheet('Date,Symbol,Profit / 2026-03-02,EURUSD,7'))).toMatchObject({ net: '7' })
  // zod would add 250 KB, and htmlparser2 90.
  expect(statSync(alone).size).toBeLessThan(380_000)
})
