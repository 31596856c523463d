import { create } from 'zustand'
import { createClient } from '#shared/platform/api/client.ts'
import { TELLING_BYTES, type BarAnswers } from '#shared/sources/prices/calls.ts'
import { bridge } from '../../platform/api/bridge.ts'
import { onJournalChange } from '../../platform/api/session.ts'

/** The bar files that are on their way in. `suggested` fills in a question, and answers none. */
export const useBarFiles = create<{ files: File[]; suggested?: BarAnswers }>(() => ({ files: [] }))

export const closeBarFiles = () => useBarFiles.setState({ files: [], suggested: undefined })
onJournalChange(closeBarFiles)

export function importBarFiles(added: File[], suggested?: BarAnswers): void {
  if (added.length > 0) useBarFiles.setState(({ files }) => ({ files: [...files, ...added], suggested }))
}

async function holdsBars(file: File): Promise<boolean> {
  const bytes = new Uint8Array(await file.slice(0, TELLING_BYTES).arrayBuffer())
  return createClient(bridge, 'own')('prices.recognise', { bytes })
}

/** Imports the files that hold price bars, and gives the others. */
export async function withoutBarFiles(files: File[]): Promise<File[]> {
  // Whoever takes a file that cannot be opened says so.
  const isBars = await Promise.all(files.map((file) => holdsBars(file).catch(() => false)))
  importBarFiles(files.filter((_, index) => isBars[index]))
  return files.filter((_, index) => !isBars[index])
}
