import { rename, rm } from 'node:fs/promises'

/** `write` fills `partial`, which gets the file's name only once it is whole. A failure leaves nothing behind. */
export async function writeWhole(
  path: string,
  write: (partial: string) => Promise<unknown>,
  partial = `${path}.${process.pid}.partial`,
): Promise<void> {
  try {
    await write(partial)
    await rename(partial, path)
  } catch (error) {
    // The failure that counts is the first.
    await Promise.allSettled([rm(partial, { force: true })])
    throw error
  }
}
