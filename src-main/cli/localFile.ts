import { open, stat, type FileHandle } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Client } from '#shared/platform/api/client.ts'
import { upload } from '#shared/sources/importing/upload.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { heldFile } from '../core/platform/ports/failures.ts'
import { isHeld, whenFree } from '../core/platform/storage/busyFiles.ts'
import { writeWhole } from '../core/platform/storage/wholeFile.ts'

export function openToRead(path: string): Promise<FileHandle> {
  return whenFree(() => open(path)).catch((cause: unknown) => {
    if (isHeld(cause)) throw heldFile(cause)
    throw new PipbookError('invalid-input', 'This file cannot be opened. Check its permissions.', { cause })
  })
}

/** Written beside its place and moved in, so that a failure never leaves half of an earlier file. */
export function saveAs(path: string, write: (partial: string) => Promise<unknown>): Promise<void> {
  return writeWhole(path, write).catch((cause: unknown) => {
    if (cause instanceof PipbookError) throw cause
    const advice = 'Check that its folder exists and has space, and that no program has it open.'
    throw new PipbookError('storage', `${path} cannot be written. ${advice}`, { cause })
  })
}

/** Begins an import of a file on this computer and sends it. Gives the job. */
export async function sendFile(call: Client, path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined)
  if (!found) throw new PipbookError('not-found', 'There is no such file.')
  if (!found.isFile()) throw new PipbookError('invalid-input', 'This is not a file. Name the report itself.')
  const file = await openToRead(path)
  try {
    const { job } = await call('imports.begin', { fileName: basename(path), size: found.size })
    // One piece is sent while the next is read, so two buffers serve a file of any size.
    const buffers: Buffer<ArrayBuffer>[] = []
    let turn = 0
    await upload(call, job, async (position, length) => {
      const { buffer, bytesRead } = await file.read((buffers[turn++ % 2] ??= Buffer.allocUnsafe(length)), {
        position,
      })
      return buffer.subarray(0, bytesRead)
    })
    return job
  } finally {
    await file.close()
  }
}
