// A page of the gallery, with a picture on every trade against one on a hundred of them.
import { hash } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { openJournal } from '../../src-main/core/app/openJournal.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { piecesOf } from '../../src-shared/platform/api/pieces.ts'
import { upload } from '../../src-shared/sources/importing/upload.ts'
import { builtWorker } from '../support/folders.ts'
import { randomHistory } from '../support/history.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { median, reportRatio, timed } from './report.ts'

async function withCore(ports, work) {
  const core = createCore(ports)
  return work(createClient(core)).finally(() => core.close())
}

export async function benchGallery(scratch, trades = 5000) {
  console.log(`\nThe gallery, with ${trades} trades`)
  const folder = mkdtempSync(join(scratch, 'gallery'))
  const ports = systemPorts(folder, builtWorker)
  const ids = await withCore(ports, async (call) => {
    const file = new Blob([mt5Html(randomHistory(1, trades))])
    const { job } = await call('imports.begin', { fileName: 'report.html', size: file.size })
    await upload(call, job, piecesOf(file))
    await call('imports.commit', { job })
    return call('selection.ids', { start: 0, end: trades })
  })

  async function pageWith(pictured) {
    const journal = await openJournal(join(folder, 'journal.db'), ports, () => {})
    journal.write((writer) => {
      for (const id of pictured)
        writer.set(journal.records.get('trade', id), { [`screenshot:${hash('sha256', id)}`]: true })
    })
    journal.close()
    return withCore(ports, async (call) => {
      const times = []
      for (let round = 0; round < 21; round++) times.push(await timed(() => call('screenshots.gallery', {})))
      return median(times)
    })
  }
  const few = await pageWith(ids.slice(0, 100))
  reportRatio('A page, all pictured against 100', await pageWith(ids), few, 5)
}
