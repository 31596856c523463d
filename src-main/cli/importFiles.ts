import type { Client } from '#shared/platform/api/client.ts'
import type {
  AccountPreview,
  ImportChoices,
  ImportPreview,
  ImportQuestion,
} from '#shared/sources/importing/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { openQuestions } from '#shared/sources/importing/questions.ts'
import { ROLE_NAMES, type Role } from '#shared/sources/importing/roles.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import type { BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { counted } from '#shared/platform/text/words.ts'
import { sendFile } from './localFile.ts'
import { describeQuestion } from './questions.ts'
import { describeReconciliation } from './reconciliation.ts'
import { print, withJournal, type CommonOptions } from './session.ts'

export interface ImportOptions extends CommonOptions, Omit<ImportChoices, 'clock'> {
  timezone?: BrokerClock
  separateAccount?: boolean
  column?: Record<string, Role>
  answer?: Record<string, string>
  field?: ImportChoices['fields']
}

const FLAGS: Record<ImportQuestion['choice'], string> = {
  dateOrder: '--date-order dmy or --date-order mdy',
  decimalMark: '--decimal-mark , or --decimal-mark .',
  symbol: '--symbol, such as --symbol EURUSD',
  columns: '--column HEADING=ROLE, once for each column that is wrong or unsure',
}

async function check(call: Client, job: string, choices: ImportChoices): Promise<AccountPreview[]> {
  const { question, questions, accounts, columns = [] } = await call('imports.preview', { job, choices })
  const open = openQuestions(questions).map(describeQuestion)
  if (!question && open.length > 0) throw new PipbookError('needs-answer', open.join('\n'))
  if (!question) return accounts
  const guess = columns.map(({ heading, role }) => `${heading}=${role}`).join(', ')
  const help =
    question.choice === 'columns' ? ` The guess is: ${guess}. The roles are: ${ROLE_NAMES.join(', ')}.` : ''
  throw new PipbookError(
    'needs-answer',
    `${question.text} Answer with ${FLAGS[question.choice]}${help && '.'}${help}`,
  )
}

async function commit(call: Client, job: string, choices: ImportChoices): Promise<ImportPreview> {
  try {
    return await call('imports.commit', { job, choices })
  } catch (error) {
    // The preview says which flag answers the question.
    if (error instanceof PipbookError && error.code === 'needs-answer') await check(call, job, choices)
    if (error instanceof PipbookError && error.code === 'storage')
      throw new PipbookError(
        'storage',
        `${error.message} Any trades saved so far are kept. Import the file again to add the rest.`,
      )
    throw error
  }
}

async function naming<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    throw error instanceof PipbookError ? new PipbookError(error.code, `${path}: ${error.message}`) : error
  }
}

function describe(path: string, { format, accounts, warnings, fields = [] }: ImportPreview): string[] {
  const made = fields.flatMap(({ name, type, isNew, isTaken }) =>
    isNew && isTaken ? `${name} (${type})` : [],
  )
  const unused = fields.flatMap(({ heading, isTaken }) => (isTaken ? [] : heading))
  return [
    `${path}: ${format}`,
    ...accounts.flatMap(({ account, imported, updated, skipped, net, reconciliation }) => [
      `  ${account.name}: ${counted(imported, 'new trade')}, ${updated} updated, ${skipped} already here. ` +
        `Net in the file ${formatMoney(net, account.currency, { signed: true })}`,
      ...(reconciliation ? describeReconciliation(reconciliation, account.currency) : []),
    ]),
    ...(made.length > 0 ? [`  New fields: ${made.join(', ')}`] : []),
    ...(unused.length > 0 ? [`  Unused columns, which --field HEADING keeps: ${unused.join(', ')}`] : []),
    ...warnings.map(({ text }) => `  Warning: ${text}`),
  ]
}

async function checkAll(call: Client, paths: string[], choices: ImportChoices): Promise<void> {
  const currencies = new Map<string, string>()
  for (const path of paths) {
    await naming(path, async () => {
      const job = await sendFile(call, path)
      const accounts = await check(call, job, choices)
      await call('imports.cancel', { job })
      for (const { account, currencyInFile } of accounts) {
        const earlier = currencies.get(account.id) ?? account.currency
        currencies.set(account.id, earlier)
        if (!currencyInFile || earlier === account.currency) continue
        const text = `This file is in ${account.currency}, but an earlier one for "${account.name}" is in ${earlier}. Give each its own account.`
        throw new PipbookError('invalid-input', text)
      }
    })
  }
}

async function importAll(call: Client, paths: string[], choices: ImportChoices) {
  // So that a refusal changes nothing.
  if (paths.length > 1) await checkAll(call, paths, choices)
  const done: [string, ImportPreview][] = []
  try {
    for (const path of paths)
      done.push([path, await naming(path, async () => commit(call, await sendFile(call, path), choices))])
  } catch (error) {
    // A question between two files, such as whether their login is one account, shows only once the first is in.
    if (!(error instanceof PipbookError) || done.length === 0) throw error
    throw new PipbookError(
      error.code,
      `${error.message}\nImported before it: ${done.map(([path]) => path).join(', ')}.`,
    )
  }
  return done
}

export async function importFiles(paths: string[], options: ImportOptions): Promise<void> {
  const {
    data: _data,
    json: _json,
    timezone: clock,
    separateAccount,
    column: columns,
    answer: answers,
    field: fields,
    ...given
  } = options
  const choices: ImportChoices = {
    ...given,
    clock,
    columns,
    fields,
    answers,
    sameAccount: separateAccount ? false : given.sameAccount,
  }

  const results = await withJournal(options, (call) => importAll(call, paths, choices))

  const accounts = results.flatMap(([, result]) => result.accounts)
  const total = (count: 'imported' | 'updated' | 'skipped') =>
    accounts.reduce((sum, account) => sum + account[count], 0)
  const warnings = results.flatMap(([path, result]) =>
    result.warnings.map(({ text }) => (paths.length > 1 ? `${path}: ${text}` : text)),
  )
  const answer = {
    imported: total('imported'),
    updated: total('updated'),
    skipped: total('skipped'),
    warnings,
  }
  print(
    options,
    answer,
    results.flatMap(([path, result]) => describe(path, result)),
  )
}
