import { expect, test } from 'vitest'
import { history, position } from '../support/history.ts'
import { testJournal } from '../support/journal.ts'
import { mt5Html } from '../support/mt5Report.ts'

const report = (ticket) => mt5Html(history({ positions: [position(ticket)] }))

test('a host that keeps a worker ready imports file after file, and nothing of its warming up', async () => {
  const { core, importFile, figures } = testJournal()
  core.startBackgroundWork()
  await importFile(report(10))
  await expect(importFile(Buffer.from('%PDF'))).rejects.toThrow('This is a PDF')
  await importFile(report(20))
  expect(await figures()).toMatchObject({ trades: 2, net: 1000 })
})

test('two files that are begun together do not share the ready worker', async () => {
  const { core, send, call, trades } = testJournal()
  core.startBackgroundWork()
  const jobs = await Promise.all([send(report(10)), send(report(20))])
  for (const job of jobs) await call('imports.commit', { job })
  expect((await trades()).map(({ facts }) => facts.ticket)).toEqual(['10', '20'])
})
