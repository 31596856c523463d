import type { Client } from './client.ts'

const PIECE = 1024 * 1024

/** Sends a file to a begun import piece by piece, so that neither side holds all of it. */
export async function upload(
  call: Client,
  job: string,
  file: Blob,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  const read = async (start: number) => new Uint8Array(await file.slice(start, start + PIECE).arrayBuffer())
  let bytes = await read(0)
  for (let sent = 0; bytes.length > 0;) {
    sent += bytes.length
    // The next piece is read while this one is sent.
    ;[, bytes] = await Promise.all([call('imports.append', { job, bytes }), read(sent)])
    onProgress?.(sent / file.size)
  }
}
