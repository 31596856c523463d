import { setImmediate } from 'node:timers/promises'
import type { AccountPreview, ImportChoices, ImportPreview } from '../../../src-shared/api/imports.ts'
import { ExactSum } from '../../../src-shared/money/decimal.ts'
import { closingNet, isClosed } from '../../../src-shared/trades/figures.ts'
import type { Journal, Writer } from '../storage/journal.ts'
import { findDestination, type Destination } from './destination.ts'
import type { OnProgress } from './files/bytes.ts'
import { planCashEntry, planPosition, type Write } from './plan.ts'
import { byPosition } from './positions.ts'
import { NeedsAnswer } from './refusals.ts'
import type { FileAccount, FileTrade, Statement } from './statement.ts'

/** Small enough that another call waits some tens of milliseconds at most. */
const BATCH = 1000

export interface Run {
  journal: Journal
  choices: ImportChoices
  /** Without it, the same steps only count. */
  commit: boolean
  signal: AbortSignal
  onProgress: OnProgress
}

function describeAccount(
  file: FileAccount,
  positions: FileTrade[][],
  { account, isNew }: Destination,
): AccountPreview {
  const net = new ExactSum()
  let [from, to] = ['9', '0']
  const note = (time: string) => {
    if (time < from) from = time
    if (time > to) to = time
  }
  for (const parts of positions) {
    // A row that the file repeats is stored once.
    const distinct = parts.length > 1 ? new Map(parts.map((part) => [part.ticket, part])).values() : parts
    for (const { openTime, closings } of distinct) {
      note(openTime)
      for (const closing of closings) {
        note(closing.time)
        net.add(closingNet(closing) ?? 0)
      }
    }
  }
  for (const entry of file.cash) note(entry.time)
  return {
    account: { id: account.id, name: account.name, currency: account.currency, clock: account.clock, isNew },
    namedByFile: file.labels.login !== undefined,
    currencyInFile: file.labels.currency !== undefined,
    period: from <= to ? { from: from.slice(0, 10), to: to.slice(0, 10) } : null,
    imported: 0,
    updated: 0,
    skipped: 0,
    openTrades: positions.filter((parts) => !parts.every(isClosed)).length,
    cashEntries: file.cash.length,
    newCashEntries: 0,
    net: net.decimal,
  }
}

async function inBatches<Item>(
  run: Run,
  items: Item[],
  work: (item: Item, apply?: (write: Write) => void) => void,
) {
  function* batches() {
    for (let start = 0; start < items.length; start += BATCH) {
      run.signal.throwIfAborted()
      yield items.slice(start, start + BATCH)
    }
  }
  const applyWith = (writer: Writer) => (write: Write) => writer.set(write.record, write.values)
  if (run.commit) {
    return run.journal.writeBatches(batches(), (batch, writer) =>
      batch.forEach((item) => work(item, applyWith(writer))),
    )
  }
  for (const batch of batches()) {
    run.journal.db.snapshot(() => batch.forEach((item) => work(item)))
    await setImmediate()
  }
}

async function runAccount(
  run: Run,
  file: FileAccount,
  destination: Destination,
  advance: (rows: number) => void,
) {
  const { journal } = run
  const positions = byPosition(file.trades)
  const preview = describeAccount(file, positions, destination)
  const target = { records: journal.records, account: destination.account.id, netting: file.netting ?? false }

  if (run.commit)
    journal.write((writer) => writer.set(journal.records.get('account', target.account), destination.changes))
  await inBatches(run, file.cash, (entry, apply) => {
    const write = planCashEntry(target, entry)
    if (!write) return
    preview.newCashEntries += 1
    apply?.(write)
  })
  await inBatches(run, positions, (parts, apply) => {
    preview[planPosition(target, parts, apply)] += 1
    advance(parts.length)
  })
  return preview
}

/** Puts a statement into the journal in short transactions that are safe to repeat, or previews that. */
export async function runImport(statement: Statement, run: Run): Promise<ImportPreview> {
  const routes = statement.accounts.map((file) => ({
    file,
    destination: findDestination(run.journal, file.labels, statement.origin, run.choices),
  }))
  const question = routes.find(({ destination }) => destination.question)?.destination.question
  if (question && run.commit) throw new NeedsAnswer(question)

  const total = statement.accounts.reduce((rows, file) => rows + file.trades.length, 0)
  let [done, told] = [0, 0]
  const advance = (rows: number) => {
    if ((done += rows) - told >= BATCH) run.onProgress((told = done) / total)
  }
  const accounts: AccountPreview[] = []
  for (const { file, destination } of routes) accounts.push(await runAccount(run, file, destination, advance))

  const warnings = [
    ...statement.warnings,
    ...new Set(routes.flatMap(({ destination }) => destination.warnings)),
  ]
  return { format: statement.format, accounts, warnings, question }
}
