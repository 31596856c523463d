import { hash } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { manualJournal } from '../../support/journal.ts'

const MEGABYTE = 1024 * 1024

function png(size = 100, fill = 0) {
  const bytes = new Uint8Array(size).fill(fill)
  bytes.set(Buffer.from('89504e470d0a1a0a', 'hex'))
  return bytes
}

async function withTrade() {
  const journal = await manualJournal()
  const { id } = await journal.record()
  const add = (bytes, trade = id) => journal.call('screenshots.add', { trade, name: 'chart.png', bytes })
  const cited = async () => Object.keys(await journal.call('notes.get', { kind: 'trade', id }))
  const path = (bytes) => join(journal.folder, 'screenshots', hash('sha256', bytes))
  return { ...journal, id, add, cited, path }
}

test('a picture is stored once under its SHA-256, and comes back unchanged', async () => {
  const { add, cited, call } = await withTrade()
  const stored = await add(png())
  await add(png())
  expect(await cited()).toEqual([`screenshot:${hash('sha256', png())}`])
  expect(await call('screenshots.read', stored)).toEqual({ type: 'image/png', bytes: png() })
})

test('20 MB is taken, and a byte more or anything but an image is refused', async () => {
  const { add, cited } = await withTrade()
  await expect(add(png(20 * MEGABYTE + 1))).rejects.toThrow('20 MB at most')
  for (const text of ['', '%PDF-1.7', '<svg xmlns="http://www.w3.org/2000/svg"/>'])
    await expect(add(new TextEncoder().encode(text))).rejects.toThrow('Only images')
  expect(await cited()).toEqual([])
  await add(png(20 * MEGABYTE))
  expect(await cited()).toHaveLength(1)
})

test('removing one can be undone', async () => {
  const { add, cited, call, id, path } = await withTrade()
  const change = await call('screenshots.remove', { trade: id, ...(await add(png())) })
  expect(await cited()).toEqual([])
  await call('trades.undo', change)
  expect([(await cited()).length, existsSync(path(png()))]).toEqual([1, true])
})

test('emptying Trash deletes a picture unless another trade has it', async () => {
  const { add, call, id, path, record } = await withTrade()
  const [shared, own] = [png(100, 1), png(100, 2)]
  await add(shared, (await record({ side: 'SHORT' })).id)
  await add(shared)
  await add(own)
  await call('trades.delete', await call('trades.get', { id }))
  await call('trades.emptyTrash', {})
  expect([existsSync(path(shared)), existsSync(path(own))]).toEqual([true, false])
})

test('restoring the backup of a Purge All brings the pictures back', async () => {
  const { add, call, cited } = await withTrade()
  const stored = await add(png())
  const { backup } = await call('trades.purge', {})
  await expect(call('screenshots.read', stored)).rejects.toMatchObject({ code: 'not-found' })
  await call('backups.restore', { name: backup })
  expect([(await cited()).length, (await call('screenshots.read', stored)).bytes]).toEqual([1, png()])
})

test('a picture whose file is gone says so', async () => {
  const { add, call, path } = await withTrade()
  const stored = await add(png())
  rmSync(path(png()))
  await expect(call('screenshots.read', stored)).rejects.toThrow('not on this computer')
})
