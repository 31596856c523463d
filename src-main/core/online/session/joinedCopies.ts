// The file of a journal that was merged into another is a second copy, which must not outlive an erase there.
import { sql } from 'kysely'
import { existsSync } from 'node:fs'
import { removeFolderSync } from '../../platform/storage/busyFiles.ts'
import { ownPictures } from '../../journal/screenshots/files.ts'
import { partsOf } from '../../platform/storage/database.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { DeviceState } from './device.ts'

interface Files {
  fileIn(folder: string): string
  closeNow(file: string): void
}

const pathsOf = (copy: string) => [ownPictures(copy), ...partsOf(copy)]

function hasErased({ db }: Journal): boolean {
  const erased = sql<boolean>`instr(fields, '"erased":{')`
  return db.has(db.query.selectFrom('records').select('key').where(erased))
}

/** Does nothing until something in `journal` has been erased. */
export function removeJoinedCopies(journal: Journal, device: DeviceState, files: Files): void {
  const { open, local, journals: owned, joined } = device
  const inUse = [open, local, ...Object.values(owned)]
  const copies = Object.entries(joined)
    .filter(([folder, holder]) => files.fileIn(holder) === journal.file && !inUse.includes(folder))
    .map(([folder]) => files.fileIn(folder))
    .filter((copy) => pathsOf(copy).some((path) => existsSync(path)))
  if (copies.length === 0 || !hasErased(journal)) return
  for (const copy of copies) {
    files.closeNow(copy)
    for (const path of pathsOf(copy)) removeFolderSync(path)
  }
}
