import { z } from 'zod'
import { programmeSchema, type Login, type Programme } from '#shared/discipline/programmes/programme.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readValue, readUnder } from '#shared/platform/records/read.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { accountLookup, listAccounts } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { endingOf } from '../limits/storedRules.ts'

/** Each login is a field, so that two computers can link one each. */
export const LOGIN_PREFIX = 'login:'
const linkSchema = z.object({ phase: z.int(), at: z.number() })

function loginsOf(journal: Journal, record: JournalRecord, shown: Set<string>): Login[] {
  const accountOf = accountLookup(journal)
  return readUnder([record], LOGIN_PREFIX, linkSchema)
    .sort(([, a], [, b]) => a.at - b.at)
    .map(([id, { phase }]) => {
      const { id: leader, name } = accountOf(id)
      const account = shown.has(leader) ? leader : undefined
      return { id, account, name, phase, ended: endingOf(journal, id) }
    })
}

/** Later than each link before it, whatever the clock says. */
export function nextLinkAt(record: JournalRecord, now: number): number {
  return Math.max(now, ...readUnder([record], LOGIN_PREFIX, linkSchema).map(([, { at }]) => at + 1))
}

/** Newest first. */
export function listProgrammes(journal: Journal): Programme[] {
  const shown = new Set(listAccounts(journal).map(({ id }) => id))
  const begunAt = (record: JournalRecord) => readValue(record, 'begunAt', z.number()) ?? 0
  return journal.records
    .all('programme')
    .sort((a, b) => begunAt(b) - begunAt(a))
    .flatMap((record) => {
      const terms = readValue(record, 'terms', programmeSchema)
      return terms ? [{ ...terms, id: record.id, logins: loginsOf(journal, record, shown) }] : []
    })
}

export function requireProgramme(journal: Journal, id: string): Programme {
  const programme = listProgrammes(journal).find((one) => one.id === id)
  if (!programme) throw new PipbookError('not-found', 'That programme has been deleted.')
  return programme
}

export function programmeOf(programmes: Programme[], account: string): Programme | undefined {
  return programmes.find(({ logins }) => logins.some((login) => login.account === account))
}
