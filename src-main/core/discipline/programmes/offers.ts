// Money out of a prop account is offered to the ledger, once.
import { z } from 'zod'
import type { Offer } from '#shared/discipline/programmes/calls.ts'
import { shareOf, soundsLikeFee } from '#shared/discipline/programmes/ledger.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import type { CashLine } from '#shared/journal/accounts/calls.ts'
import type { CashEntry } from '#shared/journal/accounts/cashEntry.ts'
import { negate } from '#shared/platform/money/decimal.ts'
import { decimalSchema, timeSchema } from '#shared/platform/records/values.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { accountLookup, listAccounts } from '../../journal/accounts/accounts.ts'
import { cashLines } from '../../journal/accounts/cashLines.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { rulesOf } from '../limits/storedRules.ts'
import { listEntries } from './ledger.ts'
import { listProgrammes, programmeOf } from './programmes.ts'

/** The ledger's record for a cash entry is named after it, so that two computers make one. */
export const answerId = (cash: string) => `cash:${cash}`

const answeredSchema = z.object({ account: z.string(), time: timeSchema, amount: decimalSchema })
export const answeredField = ({ account, time, amount }: CashEntry) => ({
  answered: { account, time, amount },
})

/** A firm pays some days after it takes the money off the account. */
export const PAYING_DAYS = 10

export const isNear = (a: string, b: string, days: number) =>
  Math.abs(Date.parse(a.slice(0, 10)) - Date.parse(b.slice(0, 10))) <= days * DAY

function suggestionFor(journal: Journal, account: Account, line: CashLine): Offer['kind'] | undefined {
  if (line.byHand && soundsLikeFee(line.comment)) return 'fee'
  if (account.kind === 'funded' && line.kind !== 'charge') return 'payout'
  const isProp = ['evaluation', 'funded'].includes(account.kind) || rulesOf(journal, account.id)?.preset
  return line.byHand && isProp ? 'fee' : undefined
}

/** Takes the first item that passes out of the list, so that it answers for one offer alone. */
function takes<Item>(list: Item[], test: (item: Item) => boolean): boolean {
  const index = list.findIndex(test)
  return index >= 0 && list.splice(index, 1).length > 0
}

export function offersOf(journal: Journal, zone: string): Offer[] {
  const [programmes, accountOf] = [listProgrammes(journal), accountLookup(journal)]
  const answers = journal.records.values('ledger', 'answered', answeredSchema)
  const typedPayouts = listEntries(journal, programmes).filter(
    ({ id, kind }) => kind === 'payout' && !answers.some((answer) => answer.id === id),
  )
  const unanswered = listAccounts(journal)
    .flatMap((account) =>
      cashLines(journal, account.id, ({ type, amount }) => type === 'balance' && amount < 0).map((line) => ({
        account,
        line,
      })),
    )
    .filter(({ line }) => !takes(answers, ({ id }) => id === answerId(line.id)))

  return unanswered.flatMap(({ account, line }) => {
    const kind = suggestionFor(journal, account, line)
    if (!kind) return []
    const [day, amount, { currency }] = [dayOf(zone, line.at), negate(line.amount), account]
    // The answer may be to an entry that was typed, and has since given way to the broker's own.
    const isSame = (answer: (typeof answers)[number]) =>
      accountOf(answer.account).id === account.id &&
      Number(answer.amount) === Number(line.amount) &&
      isNear(answer.time, day, 4)
    const { id: programme, split = '100' } = programmeOf(programmes, account.id) ?? {}
    const isTyped = (payout: (typeof typedPayouts)[number]) =>
      (payout.programme ?? programme) === programme &&
      payout.currency === currency &&
      isNear(payout.day, day, PAYING_DAYS) &&
      [amount, shareOf(amount, split, currency)].map(Number).includes(Number(payout.gross ?? payout.amount))
    if (takes(answers, isSame) || (kind === 'payout' && takes(typedPayouts, isTyped))) return []
    return [{ cash: line.id, account: account.id, kind, day, amount, currency, comment: line.comment }]
  })
}
