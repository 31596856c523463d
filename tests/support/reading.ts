import { memoryBytes } from '../../src-main/core/importing/files/bytes.ts'
import { readStatement } from '../../src-main/core/importing/readStatement.ts'

/** Reads a file as the import's worker does, with its first account's parts at hand. */
export function read(bytes, choices = {}) {
  const statement = JSON.parse(
    JSON.stringify(readStatement(memoryBytes(Buffer.from(bytes)), choices, () => {})),
  )
  return { ...statement, ...statement.accounts[0] }
}
