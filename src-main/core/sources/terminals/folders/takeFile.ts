import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import type { ImportPreview } from '#shared/sources/importing/calls.ts'
import { openQuestions } from '#shared/sources/importing/questions.ts'
import type { WatchedFile } from '#shared/sources/terminals/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { counted } from '#shared/platform/text/words.ts'
import { codeOf, explain } from '../../../platform/ports/failures.ts'
import { runJob } from '../../importing/runJob.ts'
import { versionOf, type FileVersion } from '../watching/disk.ts'
import type { CaptureContext } from '../watching/captureContext.ts'

export interface Taking extends Pick<WatchedFile, 'state' | 'note'> {
  /** The trades that it added or updated. */
  trades?: number
}

/** Why a readable file must wait for the trader to look at it. */
function holdBack(
  { question, questions, warnings, accounts }: ImportPreview,
  hasAccount: boolean,
): Taking | undefined {
  if (warnings.some(({ code }) => code === 'cut-short'))
    return { state: 'incomplete', note: 'It ends too early. It will be imported once it is saved whole.' }
  const note =
    (question ?? openQuestions(questions)[0])?.text ??
    warnings.find(({ code }) => code === 'row-left-out')?.text ??
    (accounts.every(({ namedByFile }) => namedByFile || hasAccount) ? undefined : 'It names no account.')
  return note === undefined ? undefined : { state: 'waiting', note }
}

function outcomeOf({ accounts }: ImportPreview): Taking {
  const total = (count: 'imported' | 'updated') => accounts.reduce((all, one) => all + one[count], 0)
  const [imported, updated] = [total('imported'), total('updated')]
  const counts = `${counted(imported, 'new trade')}${updated > 0 ? `, ${updated} updated` : ''}`
  const note = `${imported + updated > 0 ? counts : 'No new trades'} in ${accounts.map(({ account }) => account.name + (account.deleted ? ', which is in Trash' : '')).join(', ')}.`
  return { state: 'imported', note, trades: imported + updated }
}

/** False if the file changed while it was copied, or another program has it locked. */
async function copyIn(
  { imports }: CaptureContext,
  job: string,
  path: string,
  found: FileVersion,
): Promise<boolean> {
  const pieces = createReadStream(path, { end: found.size - 1, highWaterMark: 1024 * 1024 })
  try {
    for await (const piece of pieces) await imports.append(job, piece)
  } catch (error) {
    if (error !== pieces.errored) throw error
    if (['EBUSY', 'ENOENT'].includes(codeOf(error))) return false
    throw new PipbookError('unreadable-file', 'This file cannot be opened. Check its permissions.', {
      cause: error,
    })
  }
  return (await versionOf(path))?.version === found.version
}

/** Imports a file as the dialog would with nothing to ask. Undefined where it must be looked at again. */
export async function takeFile(
  context: CaptureContext,
  path: string,
  found: FileVersion,
  accountName: string | undefined,
): Promise<Taking | undefined> {
  const { imports, signal } = context
  let job: string | undefined
  const cancel = async () => void (job && (await imports.end(job)))
  signal.addEventListener('abort', cancel)
  try {
    job = await imports.begin(basename(path), found.size)
    signal.throwIfAborted()
    if (!(await copyIn(context, job, path, found))) return undefined
    const input = { job, choices: {} }
    let preview = await runJob(input, context, { commit: false, automatic: true })
    // For a file with a login, a name would be taken as the name of a new account.
    if (accountName && preview.accounts.some(({ namedByFile }) => !namedByFile)) {
      input.choices = { account: accountName }
      preview = await runJob(input, context, { commit: false, automatic: true })
    }
    return (
      holdBack(preview, accountName !== undefined) ??
      outcomeOf(await runJob(input, context, { commit: true, automatic: true }))
    )
  } catch (error) {
    const { code, message: note } = explain(error)
    if (code === 'needs-answer' || code === 'invalid-input') return { state: 'waiting', note }
    // A file that trips the reader must not hold up the others. Trouble with the journal is no fault of the file.
    if (code === 'unexpected') context.ports.logError(error)
    else if (code !== 'unreadable-file') throw error
    return { state: 'refused', note }
  } finally {
    signal.removeEventListener('abort', cancel)
    await cancel()
  }
}
