import { BROKER_FIELD, readAccount, type BrokerLabels } from '#shared/journal/accounts/account.ts'
import { readMode } from '#shared/journal/accounts/kind.ts'
import { accountByLogin, newLabels, sameAccountQuestion } from '#shared/journal/accounts/labels.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { DEFAULT_CLOCK, sameClock } from '#shared/platform/time/brokerClock.ts'
import { fitClock, type Sighting } from '#shared/platform/time/fitClock.ts'
import { BY_NUMBER } from '../sync/journal.ts'
import { final } from './advice.ts'
import { editJournal } from './draft.ts'
import type { Job } from './job.ts'
import type { AccountInformation } from './metaapi/terminal.ts'

function labelsOf({ link: { platform, login, server } }: Job, information: AccountInformation) {
  const { broker: company, currency, type } = information
  return {
    platform,
    login,
    server: information.server ?? server,
    company,
    currency,
    mode: readMode(type),
  } satisfies BrokerLabels
}

/** The same trading account that a statement of this login goes to. */
export async function findAccount(job: Job, information: AccountInformation): Promise<string> {
  const { account, user_id, same_account } = job.link
  if (account) return account
  const rows = await job.context.db.query
    .selectFrom('records')
    .select('json')
    .where('user_id', '=', user_id)
    .where(BY_NUMBER)
    .where('kind', '=', 'account')
    .execute()
  const records = rows.map(({ json }): JournalRecord => JSON.parse(json))
  const accounts = records.filter((record) => !isErased(record)).map(readAccount)
  const labels = labelsOf(job, information)
  const { id, doubtful } = accountByLogin(
    accounts,
    labels,
    same_account === null ? undefined : same_account === 1,
  )
  if (doubtful) throw final(sameAccountQuestion(labels, doubtful), 'same-account')
  await job.save({ account: id }, { tell: false })
  return id
}

/** Times are stored on the broker's clock, as a statement has them. Deals show its rule, unless the trader has set one. */
export function storeAccount(
  job: Job,
  id: string,
  information: AccountInformation,
  sightings: Sighting[],
): Promise<void> {
  const clock = fitClock(sightings)
  return editJournal(job, [{ kind: 'account', id }], (draft) => {
    const record = draft.get('account', id)
    const needsClock = clock && !sameClock(clock, DEFAULT_CLOCK) && !record.fields.clock?.heads.length
    draft.set(record, {
      [BROKER_FIELD]: newLabels(readAccount(record).broker, labelsOf(job, information)),
      clock: needsClock ? clock : undefined,
      erased: null,
    })
  })
}
