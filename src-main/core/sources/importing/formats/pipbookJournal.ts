import { readAccount } from '#shared/journal/accounts/account.ts'
import { readCashEntry } from '#shared/journal/accounts/cashEntry.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { factsOf } from '#shared/journal/trades/ranking.ts'
import { isTrashed } from '#shared/journal/trades/trash.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { JOURNAL_FORMAT, JOURNAL_VERSION, journalFileSchema } from '../../exporting/journalFile.ts'
import { checkRowCount } from '../reading/limits.ts'
import { notAHistory } from '../reading/refusals.ts'
import type { FileAccount, Statement } from '../reading/statement.ts'

function parseJournal(text: string): JournalRecord[] {
  const damaged = (cause: unknown) =>
    new PipbookError(
      'unreadable-file',
      'This Pipbook journal export is cut short or damaged. Export it again.',
      { cause },
    )
  if (!text.includes(`"${JOURNAL_FORMAT}"`))
    throw notAHistory('This is a JSON file, but not a journal exported by Pipbook.')
  let json: { version?: unknown } | null
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw damaged(error)
  }
  if (Number(json?.version) > JOURNAL_VERSION) {
    throw new PipbookError(
      'unreadable-file',
      'This export is from a newer version of Pipbook. Update Pipbook to import it.',
    )
  }
  const parsed = journalFileSchema.safeParse(json)
  if (!parsed.success) throw damaged(parsed.error)
  checkRowCount(parsed.data.records.length)
  return parsed.data.records
}

/** Pipbook's own JSON: a whole journal, which is merged in as a backup is. */
export function readPipbookJournal(text: string): Statement {
  const records = parseJournal(text)
  const settings = new Map(
    records.flatMap((record) => (record.kind === 'account' ? [[record.id, record] as const] : [])),
  )
  const accounts = new Map<string, FileAccount>()
  function emptyAccount(id: string): FileAccount {
    const record = settings.get(id) ?? { kind: 'account', id, fields: {} }
    const { name, currency, clock, startingBalance, broker } = readAccount(record)
    const setUp = { clock, startingBalance }
    return { id, name, labels: { ...broker, currency }, setUp, trades: [], cash: [] }
  }
  const accountOf = (id: string) => cached(accounts, id, () => emptyAccount(id))

  for (const record of records) {
    const shown =
      record.kind === 'trade' &&
      !record.fields.sameAs?.heads.length &&
      !isTrashed([record]) &&
      factsOf(record)
    const entry = record.kind === 'cash' && readCashEntry(record)
    if (shown)
      accountOf(shown.facts.account).trades.push({
        ...shown.facts,
        stored: { id: record.id, source: shown.source },
      })
    if (entry)
      accountOf(entry.account).cash.push({ ...entry, rowKey: record.id.slice(entry.account.length + 1) })
  }
  return {
    format: 'Pipbook journal',
    origin: 'Pipbook',
    source: 'table',
    accounts: [...accounts.values()],
    warnings: [],
    records,
  }
}
