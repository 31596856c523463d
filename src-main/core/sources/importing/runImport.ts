import {
  warningsOf,
  type AccountPreview,
  type ImportChoices,
  type ImportPreview,
} from '#shared/sources/importing/calls.ts'
import { openQuestions } from '#shared/sources/importing/questions.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { LOG_FIELD } from '#shared/journal/twins/periods.ts'
import { describeUnmatched } from '#shared/journal/twins/words.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { mergeIn } from '../../journal/backups/restore.ts'
import { writeBackup } from '../../journal/backups/writeBackup.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { unmatchedCounts } from '../../journal/twins/unmatched.ts'
import { reconcileAccount } from '../reconciliation/reconcileAccount.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { readBatches, type Batches, type CheckedAccount, type CheckedFile } from './storing/checkedFile.ts'
import { joinClosedSince } from './closedSince.ts'
import { describeFile } from './describeFile.ts'
import { findDestination, type Destination } from './destination.ts'
import type { OnProgress } from './files/bytes.ts'
import { followSheet } from './keptSheets/followSheet.ts'
import { homeAccounts } from './keptSheets/homeAccount.ts'
import { trashRows } from './keptSheets/writeRow.ts'
import { joinReplaced } from './firstReadings.ts'
import { joinLaterExits } from './laterExits.ts'
import { askAboutLaterFills } from './laterFills.ts'
import { FileListing } from './storing/listings.ts'
import { importLog, READING, type LogEntry } from './storing/log.ts'
import {
  readingChoices,
  rememberAnswers,
  rememberDeclined,
  rememberFills,
  rememberMapping,
} from './mappings.ts'
import { makeFields, newFields } from './ownColumns/madeFields.ts'
import { planCashEntry, planPosition, recordOf, type Target } from './plan.ts'
import { asker, type Ask } from './reading/questions.ts'
import type { FileTrade } from './reading/statement.ts'
import { findRetold, trashStrays } from './storing/retold.ts'
import { writeOrCount } from './storing/writeOrCount.ts'

export interface Run {
  /** Begins the ids of its entries in the history. */
  id: string
  context: Pick<Context, 'journal' | 'ports'>
  statement: CheckedFile
  fileName: string
  choices: ImportChoices
  /** Without it, the same steps only count. */
  commit: boolean
  /** Nobody asked for it, so it leaves erased trades out, and merges no journal. */
  automatic?: boolean
  /** It was begun before Pipbook last stopped. */
  isResumed?: boolean
  /** Runs the writes, once nothing more can refuse the file. `work` calls `begin` with each batch that changes anything. */
  saving<T>(work: (begin: () => void) => Promise<T>): Promise<T>
  signal: AbortSignal
  onProgress: OnProgress
}

/** What the journal holds of a file already. */
type Earlier = Pick<Target, 'sheet' | 'retold'>

const ticketsRepeatIn = ({ netting, labels }: CheckedAccount) =>
  Boolean(netting) || labels.login === undefined

async function runAccount(
  run: Run,
  importId: string,
  file: CheckedAccount,
  destination: Destination,
  { sheet, retold }: Earlier,
  { advance, begin }: { advance(): void; begin(): void },
): Promise<AccountPreview> {
  const { statement, fileName, commit, signal } = run
  const { journal, ports } = run.context
  const { records } = journal
  const { format, source, warnings } = statement

  const preview = describeFile(file, destination)
  const account = destination.account.id
  const listing = new FileListing(importId)
  const target: Target = {
    journal,
    records,
    account,
    source,
    ticketsRepeat: ticketsRepeatIn(file),
    sheet,
    retold,
    fields: statement.fields,
    closedUntil: file.closedSpan?.[1],
    importId,
    listing,
    skipsErased: run.automatic,
  }

  const history = importLog(journal)
  // What it stored before Pipbook stopped is found again below, and must not count as already here.
  const begun = history.find(({ id }) => id === importId)
  const { imported = 0, updated = 0, newCashEntries = 0, at = ports.now() } = begun ?? {}
  Object.assign(preview, { imported, updated, newCashEntries, skipped: 0 - imported - updated })
  const changes = () => preview.imported + preview.updated + preview.removed + preview.newCashEntries
  let loggedChanges = changes()
  function log(
    writer: Writer,
    details: Pick<LogEntry, 'state' | 'proof' | 'covers' | 'contents' | 'listings'>,
  ) {
    const entry: LogEntry = {
      at,
      fileName,
      format,
      source,
      account,
      madeAccount: begun?.madeAccount ?? destination.isNew,
      madeFields: begun?.madeFields ?? newFields(statement.fields).map(({ id }) => id),
      imported: preview.imported,
      updated: preview.updated,
      skipped: Math.max(0, preview.skipped),
      newCashEntries: preview.newCashEntries,
      warnings: warnings.map(({ text }) => text),
      reading: READING,
      ...details,
    }
    writer.update('import', importId, { [LOG_FIELD]: entry })
    loggedChanges = changes()
  }
  /** With each batch, so that an import that stops can be finished or undone. */
  function logProgress(writer: Writer | undefined) {
    if (!writer || changes() === loggedChanges) return
    begin()
    makeFields(journal, writer, statement.fields)
    log(writer, { state: 'interrupted' })
  }

  if (commit)
    journal.write((writer) => {
      writer.update('account', account, destination.changes)
      // Only an import that the trader asks for brings a deleted account back.
      if (!run.automatic) writer.update('account', accountLookup(journal)(account).id, { deleted: null })
    })
  await writeOrCount(journal, commit, batchesOf(file.cash, signal), (batch, writer) => {
    for (const entry of batch) if (planCashEntry(target, entry, writer)) preview.newCashEntries += 1
    logProgress(writer)
  })
  await writeOrCount(journal, commit, readBatches<FileTrade[]>(file.positions, signal), (batch, writer) => {
    for (const parts of batch) {
      const { outcome, trashed } = planPosition(target, parts, writer)
      preview[outcome] += 1
      preview.inTrash += Number(trashed)
    }
    logProgress(writer)
    advance()
  })
  await writeOrCount(journal, commit, batchesOf(sheet.removed, signal), (ids, writer) => {
    if (writer) trashRows(journal, ids, importId, writer)
    preview.removed += ids.length
    logProgress(writer)
  })
  if (!commit) return preview
  await journal.writeBatches(batchesOf(target.retold?.strays ?? [], signal), (ids, writer) =>
    trashStrays(records, ids, writer),
  )
  joinReplaced(journal, account, file)
  if (statement.fromBroker) joinClosedSince(journal, account)
  if (file.fills) joinLaterExits(journal, account)
  const { contents } = listing
  const isRepeat = history.some(
    (one) => one.state === 'finished' && one.format === format && one.contents === contents,
  )
  // A file with nothing new still holds its trades when an earlier import is undone, unless Pipbook itself exported it.
  if (changes() > 0 || (listing.hasFound && !isRepeat && !file.setUp))
    journal.write((writer) =>
      log(writer, {
        state: 'finished',
        proof: file.proof,
        covers: file.covers,
        contents,
        listings: listing.store(records, writer),
      }),
    )
  return {
    ...preview,
    reconciliation: journal.db.snapshot(() => reconcileAccount(journal, account, source, file.proof)),
  }
}

async function findEarlier(
  run: Run,
  importId: string,
  file: CheckedAccount,
  { account }: Destination,
  ask: Ask,
): Promise<Earlier> {
  const { journal } = run.context
  const target = {
    records: journal.records,
    account: account.id,
    source: run.statement.source,
    ticketsRepeat: ticketsRepeatIn(file),
  }
  const finding = { ...run, recordOf: (trade: FileTrade) => recordOf(target, trade) }
  await askAboutLaterFills(journal, account.id, file, { ...finding, ask })
  const retold = await findRetold(journal, account.id, file, finding)
  return { retold, sheet: await followSheet({ ...finding, journal, file, account, importId, ask, retold }) }
}

async function runAccounts(run: Run): Promise<ImportPreview> {
  const { statement, choices, context } = run
  const questions = [...(statement.questions ?? [])]
  const ask = asker(readingChoices(context.journal, choices), questions)
  const localClock = statement.localTimes ? { zone: readSettings(context).zone, shiftHours: 0 } : undefined
  const homes = homeAccounts(context.journal, statement, choices, run.signal)
  const route = (file: CheckedAccount) =>
    findDestination(
      context.journal,
      { ...file, id: file.id ?? homes.get(file) },
      { origin: statement.origin, kind: statement.mapping?.id ?? statement.format, localClock, ask },
      choices,
    )
  const destinations = statement.accounts.map(route)
  if (new Set(destinations.map(({ account }) => account.id)).size < destinations.length) {
    throw new PipbookError(
      'invalid-input',
      'This file holds several currencies, so it cannot go into one account. Leave the account out, and each gets its own.',
    )
  }
  const restored = destinations.flatMap(({ account, isNew }) => {
    const { name, deleted } = accountLookup(context.journal)(account.id)
    return deleted && !isNew && !run.automatic && !statement.records
      ? [`You had deleted "${name}". This import restores it from Trash, with its trades and notes.`]
      : []
  })
  const steps: [string, CheckedAccount, Earlier][] = []
  for (const [index, file] of statement.accounts.entries()) {
    const importId = `${run.id}-${index}`
    steps.push([importId, file, await findEarlier(run, importId, file, route(file), ask)])
  }
  // Whatever is asked must be asked above this line, before the first write.
  const [open] = openQuestions(questions)
  if (open && run.commit) throw new PipbookError('needs-answer', open.text)

  const total = statement.accounts.flatMap(({ positions }) => positions).length
  let done = 0
  const advance = () => run.onProgress(++done / total)
  const accounts: AccountPreview[] = []
  async function runEach(begin = () => {}) {
    for (const [importId, file, earlier] of steps)
      accounts.push(await runAccount(run, importId, file, route(file), earlier, { advance, begin }))
  }
  const waitingBefore = unmatchedCounts(context.journal)
  await (run.commit ? run.saving(runEach) : runEach())

  const waiting = unmatchedCounts(context.journal)
  const isMore =
    waiting.notCounted > waitingBefore.notCounted || waiting.maybeTwice > waitingBefore.maybeTwice
  const unmatched = isMore ? [`${describeUnmatched(waiting)} See Unmatched Trades, on the Dashboard.`] : []
  const firstTrades = statement.mapping && statement.accounts[0]?.firstTrades
  return {
    format: statement.format,
    accounts,
    warnings: [
      ...statement.warnings,
      ...new Map(destinations.flatMap(({ warnings }) => warnings).map((one) => [one.text, one])).values(),
      ...warningsOf('account-restored', restored),
      ...warningsOf('unmatched', unmatched),
    ],
    questions,
    localTimes: statement.localTimes,
    columns: statement.mapping?.columns,
    firstTrades,
    fields: statement.fields,
  }
}

/** Puts a statement into the journal in short transactions that are safe to repeat, or previews that. */
export async function runImport(run: Run): Promise<ImportPreview> {
  const { statement, commit, signal } = run
  const { journal, ports } = run.context
  const { records } = statement
  if (!records) {
    const result = await runAccounts(run)
    if (commit && run.choices.columns) rememberMapping(journal, statement.mapping)
    if (commit) rememberDeclined(journal, statement, run.choices)
    if (commit) rememberFills(journal, statement)
    if (commit) rememberAnswers(journal, result.questions)
    return result
  }
  if (run.automatic)
    throw new PipbookError('needs-answer', 'This is a whole Pipbook journal, and merging it has no Undo.')
  const result = await runAccounts({ ...run, commit: false, onProgress() {} })
  if (!commit) return result
  // A merge has no Undo of its own.
  if (!run.isResumed && journal.records.kinds().length > 0)
    await writeBackup(journal, 'before-import', ports.now())
  function* withProgress(batches: Batches) {
    let done = 0
    for (const batch of readBatches<JournalRecord>(batches, signal)) {
      yield batch
      run.onProgress(++done / batches.length)
    }
  }
  await run.saving((begin) => {
    begin()
    return mergeIn(journal, withProgress(records))
  })
  return result
}
