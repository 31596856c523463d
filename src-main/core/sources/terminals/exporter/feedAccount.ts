// Which trading account an exporter's files go to, and what they say of it.
import { BROKER_FIELD, readAccount } from '#shared/journal/accounts/account.ts'
import { readMode } from '#shared/journal/accounts/kind.ts'
import { accountByLogin, newLabels, sameAccountQuestion } from '#shared/journal/accounts/labels.ts'
import { DEFAULT_CLOCK, sameClock, utcTime } from '#shared/platform/time/brokerClock.ts'
import { fitClock, type Sighting } from '#shared/platform/time/fitClock.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import { allAccounts } from '../../../journal/accounts/accounts.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import type { FeedChoices } from '../watching/choices.ts'
import type { AccountExport } from './readExport.ts'

/** A year of weeks shows both changes of a clock. */
const MOST_SIGHTINGS = 60

function labelsOf({ platform, state: { login, server, company, currency, tradeMode } }: AccountExport) {
  return { platform, login, server, company, currency, mode: readMode(tradeMode) }
}

/** The same account that a statement of this login goes to. */
export function findAccount(
  journal: Journal,
  file: AccountExport,
  { account, sameAccount }: FeedChoices,
): { account: string } | { question: string } {
  if (account) return { account }
  const labels = labelsOf(file)
  const { id, doubtful } = accountByLogin(allAccounts(journal), labels, sameAccount)
  return doubtful ? { question: sameAccountQuestion(labels, doubtful) } : { account: id }
}

/** One a week is kept, and one at each change of the offset. */
function withSighting(
  sightings: Sighting[],
  { writtenAt: at, state: { offsetMinutes } }: AccountExport,
): Sighting[] {
  if (offsetMinutes === undefined || Math.abs(offsetMinutes) > 14 * 60) return sightings
  const timeAt = (instant: number) => utcTime(instant + offsetMinutes * MINUTE).slice(0, -1)
  const last = sightings.at(-1)
  if (last && last.time === timeAt(last.at) && at - last.at < 7 * DAY) return sightings
  return [...sightings, { time: timeAt(at), at }].slice(-MOST_SIGHTINGS)
}

/** The broker's clock follows what the exporter has seen of it, unless someone else has set it. */
export function storeAccount(
  journal: Journal,
  account: string,
  file: AccountExport,
  known: FeedChoices,
): FeedChoices {
  const sightings = withSighting(known.sightings ?? [], file)
  return journal.write((writer) => {
    const record = journal.records.get('account', account)
    const { clock, broker } = readAccount(record)
    const isOurs =
      !record.fields.clock?.heads.length || (known.fittedClock && sameClock(clock, known.fittedClock))
    const fitted = isOurs ? (fitClock(sightings) ?? fitClock(sightings.slice(-1)) ?? DEFAULT_CLOCK) : clock
    const newClock = sightings.length === 0 || sameClock(fitted, clock) ? undefined : fitted
    writer.set(record, { [BROKER_FIELD]: newLabels(broker, labelsOf(file)), clock: newClock, erased: null })
    return { account, sightings, fittedClock: newClock ?? known.fittedClock }
  })
}
