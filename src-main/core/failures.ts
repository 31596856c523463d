import type { ZodError } from 'zod'
import { messageOf, PipbookError } from '../../src-shared/errors.ts'

const STORAGE_FAILURES: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'The disk is full. Free some space and try again.'],
  [/^SQLITE_(BUSY|LOCKED)/, 'Another program is using the journal. Wait a moment and try again.'],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/,
    "Pipbook cannot write to its data folder. Check the folder's permissions and try again.",
  ],
  [/^SQLITE_IOERR/, 'The disk reported an error. Check that it is connected and has space, then try again.'],
]

export function invalidInput(error: ZodError): PipbookError {
  const causes = error.issues.map(({ path, message }) => `${path.join('.') || 'input'}: ${message}`)
  return new PipbookError('invalid-input', `${causes.slice(0, 3).join('; ')}.`)
}

export function damagedJournal(cause?: unknown): PipbookError {
  return new PipbookError('damaged-journal', 'The journal file is damaged. Pipbook has left it as it is.', {
    cause,
  })
}

/** The code that Node and SQLite give their errors. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** Puts any failure into words for the trader. */
export function explain(error: unknown): PipbookError {
  if (error instanceof PipbookError) return error
  const code = codeOf(error)
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return damagedJournal(error)
  const advice = STORAGE_FAILURES.find(([pattern]) => pattern.test(code))?.[1]
  if (advice) return new PipbookError('storage', advice)
  return new PipbookError('unexpected', `Something unexpected went wrong (${messageOf(error)}).`, {
    cause: error,
  })
}
