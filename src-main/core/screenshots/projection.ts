import { SCREENSHOT_PREFIX } from '../../../src-shared/trades/notes.ts'
import type { Projection } from '../storage/journal.ts'

export const screenshotProjection: Projection = {
  kind: 'trade',
  tables: ['cited_screenshots'],
  refresh(changes, { db }) {
    for (const { record } of changes) {
      const names = Object.keys(record.fields).filter((name) => name.startsWith(SCREENSHOT_PREFIX))
      if (names.length === 0) continue
      db.statement('delete from cited_screenshots where record = ?').run(record.key)
      for (const name of names) {
        const hash = name.slice(SCREENSHOT_PREFIX.length)
        // The name may have come from elsewhere, and becomes a path.
        if (!/^[0-9a-f]{64}$/.test(hash)) continue
        for (const { id } of record.fields[name]?.heads ?? [])
          db.statement('insert or ignore into cited_screenshots (record, head, hash) values (?, ?, ?)').run(
            record.key,
            id,
            hash,
          )
      }
    }
  },
}
