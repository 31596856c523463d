import type { Client } from './client.ts'

const PIECE = 1024 * 1024

/** Sends a file to a begun import piece by piece, so that neither side holds all of it. */
export async function upload(
  call: Client,
  job: string,
  file: Blob,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  for (let start = 0; start < file.size; start += PIECE) {
    const bytes = new Uint8Array(await file.slice(start, start + PIECE).arrayBuffer())
    await call('imports.append', { job, bytes })
    onProgress?.((start + bytes.length) / file.size)
  }
}
