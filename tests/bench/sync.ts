import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { spawnServer } from '../support/serverProcess.ts'
import { writeFiles } from './files.ts'
import { median, report, reportRatio, runAlone } from './report.ts'

const ROUNDS = 3

export async function benchSync(scratch) {
  console.log('\nSync, on loopback')
  const folder = () => mkdtempSync(join(scratch, 'sync'))
  const { address, stop } = await spawnServer({ DATA_DIR: folder(), LOG_LEVEL: 'warn' })
  try {
    const [small, large] = [100, 100_000].map((count) => {
      const work = (name, ...paths) => runAlone('syncWork.ts', name, address, `trader${count}`, ...paths)
      const [first, files] = [
        folder(),
        { csv: join(scratch, 'trades.csv'), html: join(scratch, 'report.html') },
      ]
      writeFiles(count, files)
      const upload = work('upload', first, files.csv)
      const rounds = Array.from({ length: ROUNDS }, () => {
        const fresh = folder()
        return {
          fresh,
          imported: runAlone('importWork.ts', 'import', files.csv, folder()).ms,
          ...work('download', fresh),
        }
      })
      if (rounds[0].trades !== count)
        throw new Error(`A first sync brought ${rounds[0].trades} of ${count} trades.`)
      const middle = (name) => median(rounds.map((round) => round[name]))
      return { upload, middle, edit: work('edit', first, rounds[0].fresh) }
    })
    reportRatio('First sync of 100,000, against CSV', large.middle('ms'), large.middle('imported'), 3)
    report('  longest wait for a call meanwhile', `${large.middle('longestWait').toFixed(0)} ms`, '')
    reportRatio('Sending them, against CSV', large.upload.ms, large.middle('imported'))
    reportRatio('One edit, against 100 trades', large.edit.ms, small.edit.ms, 2)
    report(
      'Requests of two idle apps',
      String(large.edit.idleRequests),
      'none',
      large.edit.idleRequests === 0,
    )
  } finally {
    await stop()
  }
}
