import { PipbookError } from '#shared/platform/errors/errors.ts'
import { dayAt } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { sharingBars } from '#shared/sources/prices/sameBroker.ts'
import { allAccounts, listAccounts, memberIds, requireAccount } from '../../journal/accounts/accounts.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { ImportContext } from '../importing/jobs.ts'
import { nameOf, withBars } from './barFile.ts'
import { historyHeader } from './historyFile.ts'
import { importBars } from './importBars.ts'
import { tradedSeries } from './namedSeries.ts'
import { beginsWithBars } from './readBarExport.ts'

const dayOf = (at: number) => dayAt(Math.floor(at / DAY))

/** Trades stay with the account that they came in, also once it is joined into another. */
function withMembers(journal: Journal, account: string | undefined) {
  const chosen = account === undefined ? listAccounts(journal) : [requireAccount(journal, account)]
  return chosen.flatMap(({ id }) => memberIds(journal, id)).map((id) => requireAccount(journal, id))
}

export const priceHandlers: Handlers<'prices', Context & ImportContext> = {
  'prices.series': (_, { journal }) =>
    withBars(journal, (file) => {
      const accounts = allAccounts(journal)
      const named = [...file.contents(), ...tradedSeries(journal)]
      const all = [...new Map(named.map((series) => [nameOf(series), series])).values()]
      all.sort((a, b) => a.symbol.localeCompare(b.symbol))
      return accounts.flatMap(({ id, name: accountName }) => {
        const others = sharingBars(accounts, id).slice(1)
        const sharedWith = accounts.filter((one) => others.includes(one.id)).map(({ name }) => name)
        return all
          .filter(({ account }) => account === id)
          .map((series) => ({
            ...series,
            accountName,
            sharedWith,
            held: file.held(series).map((held) => ({ ...held, from: dayOf(held.from), to: dayOf(held.to) })),
          }))
      })
    }),

  'prices.recognise': ({ bytes }) => historyHeader(Buffer.from(bytes)) !== undefined || beginsWithBars(bytes),

  async 'prices.importFile'({ job, account, savedAt, ...answers }, context) {
    const { journal, imports, ports, emit } = context
    const { path, fileName, missing, control } = imports.get(job)
    try {
      if (missing > 0)
        throw new PipbookError('invalid-input', 'Only part of the file arrived. Choose it again.')
      return await importBars(context, {
        ...answers,
        path,
        fileName,
        accounts: withMembers(journal, account),
        savedAt: savedAt ?? ports.now(),
        signal: control.signal,
        onProgress: (stage, fraction) => emit({ type: 'progress', job, stage, fraction }),
      })
    } finally {
      await imports.end(job)
    }
  },

  async 'prices.remove'(series, { journal, emit }) {
    await withBars(journal, (file) => file.remove(series))
    emit({ type: 'changed', kinds: ['bars'] })
  },
}
