import {
  BROKER_FIELD,
  readAccount,
  type Account,
  type BrokerLabels,
} from '../../../src-shared/accounts/account.ts'
import type { ImportChoices, ImportQuestion } from '../../../src-shared/api/imports.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { loginAccountId, namedAccountId } from '../../../src-shared/records/ids.ts'
import { writeFields } from '../../../src-shared/records/write.ts'
import { describeClock, sameClock } from '../../../src-shared/time/brokerClock.ts'
import { accountNamed, listAccounts } from '../accounts/accounts.ts'
import type { Journal } from '../storage/journal.ts'

/** The account that a file's trades go to. */
export interface Destination {
  /** As it will be after the import. */
  account: Account
  isNew: boolean
  /** The fields to write to the account's record. */
  changes: Record<string, unknown>
  question?: ImportQuestion
  warnings: string[]
}

function brokerName({ server, company }: BrokerLabels = {}): string {
  return server ?? company ?? ''
}

/** Brokers rename themselves and move accounts between servers, but seldom both at once. */
function contradicts(held: BrokerLabels = {}, file: BrokerLabels): boolean {
  const compared = (['server', 'company'] as const).filter((label) => held[label] && file[label])
  return (
    compared.length > 0 &&
    compared.every((label) => held[label]?.toLowerCase() !== file[label]?.toLowerCase())
  )
}

function otherCurrency(held: BrokerLabels = {}, file: BrokerLabels): boolean {
  return Boolean(held.currency && file.currency && held.currency !== file.currency)
}

function idByLogin(
  journal: Journal,
  plainId: string,
  labels: BrokerLabels,
  separateId: string,
  choices: ImportChoices,
) {
  const namesakes = listAccounts(journal).filter(({ id }) => id === plainId || id.startsWith(`${plainId}@`))
  const inCurrency = namesakes.filter(({ broker }) => !otherCurrency(broker, labels))
  const same = inCurrency.find(({ broker }) => !contradicts(broker, labels))
  if (same || namesakes.length === 0) return { id: same?.id ?? plainId }

  const [doubtful] = inCurrency
  if (!doubtful || choices.sameAccount === false) return { id: separateId }
  if (choices.sameAccount) return { id: doubtful.id }
  const text =
    `This file is for login ${labels.login} at ${brokerName(labels)}, but "${doubtful.name}" has that login at ` +
    `${brokerName(doubtful.broker)}. Are they the same account?`
  return { id: doubtful.id, question: { choice: 'sameAccount', text } satisfies ImportQuestion }
}

function findId(
  journal: Journal,
  labels: BrokerLabels,
  fallbackName: string,
  choices: ImportChoices,
): { id: string; question?: ImportQuestion } {
  const { platform, login, currency } = labels
  if (platform && login) {
    const separateId = loginAccountId(platform, login, `${brokerName(labels)} ${currency ?? ''}`)
    return idByLogin(journal, loginAccountId(platform, login), labels, separateId, choices)
  }
  const name = choices.account ?? fallbackName
  return { id: accountNamed(journal, name)?.id ?? namedAccountId(name) }
}

/** `origin` begins the name of an account that neither the file nor the trader names. */
export function findDestination(
  journal: Journal,
  labels: BrokerLabels,
  origin: string,
  choices: ImportChoices,
): Destination {
  const currency = labels.currency ?? choices.currency ?? 'USD'
  const fallbackName = `${origin} ${currency}`
  const { id, question } = findId(journal, labels, fallbackName, choices)
  const record = journal.records.find('account', id)
  const held = record && readAccount(record)
  const changes: Record<string, unknown> = {}
  const warnings: string[] = []

  if (!held) {
    const name = choices.account ?? (labels.login ? undefined : fallbackName)
    if (name && accountNamed(journal, name))
      warnings.push(`This file names its own account, so it did not go to "${name}".`)
    else changes.name = name
    if (!labels.currency) changes.currency = currency
    if (!labels.currency && !choices.currency)
      warnings.push('The file does not name its currency, so USD was assumed.')
  } else if (!labels.login) {
    const stated = labels.currency ?? choices.currency
    if (stated && stated !== held.currency && stated !== held.broker?.currency) {
      throw new PipbookError(
        'invalid-input',
        `This file is in ${stated}, but "${held.name}" is in ${held.currency}. Choose another account.`,
      )
    }
  }

  // Labels are only filled in, so that the order of two reports does not matter, until the trader settles a clash.
  if (labels.login || !held) {
    const stated = Object.fromEntries(Object.entries(labels).filter(([, value]) => value !== undefined))
    const broker = contradicts(held?.broker, labels)
      ? { ...held?.broker, ...stated }
      : { ...stated, ...held?.broker }
    const known: Record<string, unknown> = held?.broker ?? {}
    if (!held || Object.entries(broker).some(([label, value]) => known[label] !== value))
      changes[BROKER_FIELD] = broker
  }
  if (choices.clock && !(held && sameClock(held.clock, choices.clock))) {
    changes.clock = choices.clock
    if (held)
      warnings.push(
        `The broker clock of "${held.name}" changes to ${describeClock(choices.clock)}, for all its trades.`,
      )
  }

  const after = writeFields(journal.records.get('account', id), changes, (value) => ({
    id: '',
    value,
    at: 0,
  }))
  return { account: readAccount(after), isNew: !held, changes, question, warnings }
}
