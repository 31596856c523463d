// Giving a login the rules of its phase.
import { kindUnder, type Rules } from '#shared/discipline/limits/rules.ts'
import {
  phaseName,
  runningLogin,
  type Programme,
  type ProgrammeTerms,
} from '#shared/discipline/programmes/programme.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { freeName } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { firstFunding } from '../limits/accountActivity.ts'
import { ruleFields, rulesOf, writeLimits } from '../limits/storedRules.ts'
import { listProgrammes, programmeOf } from './programmes.ts'

/** A history that begins midway starts near the size. Any further off, and each room would be wrong. */
const SIZE_SLACK = 0.2

export const refusal = (message: string) => new PipbookError('invalid-input', message)

export function checkFits(journal: Journal, account: Account, { size, currency }: ProgrammeTerms): void {
  if (account.currency !== currency)
    throw refusal(`"${account.name}" is in ${account.currency}, and the programme is in ${currency}.`)
  const first = firstFunding(journal, account.id)
  if (first && Math.abs(Number(first) / Number(size) - 1) > SIZE_SLACK) {
    throw refusal(
      `"${account.name}" began with ${formatMoney(first, currency)}, and the programme's size is ${formatMoney(size, currency)}. Correct one of them.`,
    )
  }
}

export function checkLink(journal: Journal, programme: Programme, account: Account): void {
  const running = runningLogin(programme)
  if (running) throw refusal(`Say first how "${running.name}" ended.`)
  const other = programmeOf(listProgrammes(journal), account.id)
  if (other) throw refusal(`"${account.name}" is already a login of "${other.name}".`)
  checkFits(journal, account, programme)
}

export function newAccountFields(journal: Journal, programme: Programme, phase: number) {
  const plain = `${programme.name.slice(0, 64)}, ${phaseName(programme, phase).toLowerCase()}`
  return { name: freeName(journal, plain), currency: programme.currency, startingBalance: programme.size }
}

/** A file of trades alone gives no balance, so its account is taken to start at the programme's size. */
export function lacksBalance(journal: Journal, { id, broker }: Account): boolean {
  return !broker?.platform && !firstFunding(journal, id) && !rulesOf(journal, id)?.startDay
}

/** The trader's own two limits come along from `earlier` rules. */
export function applyPhase(
  journal: Journal,
  writer: Writer,
  account: string,
  { phases, size }: ProgrammeTerms,
  phase: number,
  earlier?: Rules,
): void {
  const terms = phases[phase]
  if (!terms) throw refusal('The programme has no such phase.')
  const held = rulesOf(journal, account)
  const own = held ?? earlier
  const rules: Rules = {
    ...terms,
    initialBalance: size,
    startDay: held?.transfers === 'payouts' ? held.startDay : undefined,
    riskPerTrade: terms.riskPerTrade ?? own?.riskPerTrade,
    tradesPerDay: terms.tradesPerDay ?? own?.tradesPerDay,
  }
  writer.update('account', account, { kind: kindUnder(terms) })
  writeLimits(journal, writer, account, ruleFields(rules))
}
