import { BROKER_FIELD, readAccount, type Account } from '#shared/journal/accounts/account.ts'
import { newLabels } from '#shared/journal/accounts/labels.ts'
import type { ImportChoices, ImportWarning } from '#shared/sources/importing/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { isErased, writeFields } from '#shared/platform/records/write.ts'
import { describeClock, sameClock, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { accountNamed, freeName } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Ask } from './reading/questions.ts'
import type { CheckedAccount } from './storing/checkedFile.ts'
import { centCurrency } from './centAccount.ts'
import { askCurrency, currencyByPrices } from './settling/currency.ts'
import { areAlike } from './tables/currencies.ts'
import { holdersOf, idByLogin, idOfName, idUnlessElsewhere, nameByDefault } from './whichAccount.ts'

/** The account that a file's trades go to. */
export interface Destination {
  /** As it will be after the import. */
  account: Account
  isNew: boolean
  /** The fields to write to the account's record. */
  changes: Record<string, unknown>
  warnings: ImportWarning[]
}

export interface Defaults {
  /** Begins the name of an account that neither the file nor the trader names. */
  origin: string
  /** What an answer about the currency is remembered for. */
  kind: string
  /** For a new account, where the file's times are the trader's own. */
  localClock?: BrokerClock
  ask: Ask
}

function heldAccount(journal: Journal, id: string): Account | undefined {
  const record = journal.records.get('account', id)
  return Object.keys(record.fields).length > 0 && !isErased(record) ? readAccount(record) : undefined
}

/** The account that the file or the trader names, or else the one that holds the file's trades. */
function knownId(
  journal: Journal,
  file: CheckedAccount,
  given: string | undefined,
  stated: string | undefined,
  ask: Ask,
) {
  const { platform, login } = file.labels
  if (file.id) return file.id
  if (platform && login) return idByLogin(journal, file, { platform, login }, ask)
  if (given !== undefined) return idUnlessElsewhere(journal, file, given, ask)
  return holdersOf(journal, file).find(
    ({ currency, broker }) => !stated || stated === currency || stated === broker?.currency,
  )?.id
}

export function findDestination(
  journal: Journal,
  file: CheckedAccount,
  { origin, kind, localClock, ask }: Defaults,
  choices: ImportChoices,
): Destination {
  const { labels, setUp } = file
  // A backtest's name is only a suggestion. Any other name in a file says which account is meant.
  const given = labels.backtest && !setUp ? (choices.account ?? file.name) : (file.name ?? choices.account)
  const stated = labels.currency ?? choices.currency
  const known = knownId(journal, file, given, stated, ask)
  const currency =
    labels.currency ??
    (known ? heldAccount(journal, known)?.currency : undefined) ??
    (file.dollars === 'us'
      ? stated
      : askCurrency(ask, {
          kind,
          trades: file.firstTrades,
          given: stated,
          likely: currencyByPrices(file.sample),
          hasDollarSigns: file.dollars !== undefined,
        })) ??
    // While the question is open, nothing is stored.
    'USD'
  const usual = given ?? `${origin} ${currency}`
  const name = known ? usual : nameByDefault(journal, file, usual, ask)
  const id =
    known ?? (labels.currency ? idOfName(journal, name) : idUnlessElsewhere(journal, file, name, ask))
  const record = journal.records.get('account', id)
  const held = heldAccount(journal, id)
  const changes: Record<string, unknown> = {}
  const warnings: ImportWarning[] = []

  if (!held) {
    const taken = given !== undefined && labels.login !== undefined && !setUp && accountNamed(journal, given)
    if (taken)
      warnings.push({
        code: 'own-account',
        text: `This file names its own account, so it did not go to "${given}".`,
      })
    Object.assign(changes, {
      erased: null,
      name: taken || (labels.login && !given) ? undefined : freeName(journal, name),
      currency: labels.currency && !setUp ? undefined : currency,
      clock: localClock,
      // An account that was kept by hand has no broker, even when it comes back from an export.
      [BROKER_FIELD]: setUp && id.startsWith('manual:') ? undefined : newLabels(undefined, labels),
      ...setUp,
    })
  } else if (labels.login && !setUp) changes[BROKER_FIELD] = newLabels(held.broker, labels)
  else if (!setUp) {
    // An account that holds the file's trades was chosen for them before.
    const isNewToIt = file.dollars && !holdersOf(journal, file).some((holder) => holder.id === id)
    const shown = stated ?? (isNewToIt && !areAlike('$', held.currency) ? 'dollars' : undefined)
    if (shown && shown !== held.currency && shown !== held.broker?.currency) {
      throw new PipbookError(
        'invalid-input',
        `This file is in ${shown}, but "${held.name}" is in ${held.currency}. Choose another account.`,
      )
    }
  }
  const cent = centCurrency(file, id, held, ask)
  if (cent) changes.currency = cent
  if (choices.clock && !setUp && !(held && sameClock(held.clock, choices.clock))) {
    changes.clock = choices.clock
    if (held)
      warnings.push({
        code: 'clock-changed',
        text: `The broker clock of "${held.name}" changes to ${describeClock(choices.clock)}, for all its trades.`,
      })
  }

  const after = writeFields(record, changes, (value) => ({ id: '', value, at: 0 }))
  return { account: readAccount(after), isNew: !held, changes, warnings }
}
