import { keepBars } from '../../../src-main/core/sources/prices/barStore.ts'
import { BOUGHT } from '../../support/bars.ts'
import { directly } from '../../support/devices.ts'
import { history } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'

export const ACCOUNT = 'mt5:5550001'

/** Adds to a test's journal the ways to give it bars, and to see what it makes of them. */
export function withBars(journal, account = ACCOUNT) {
  const { call, send, folder } = journal
  return {
    ...journal,
    keep: (bars, symbol = 'EURUSD', minutes = 1) =>
      directly(folder, (open) => keepBars(open, account, symbol, bars, minutes)),
    importBars: async (file, symbol = 'EURUSD') =>
      call('prices.importFile', { job: await send(file), account, symbol }),
    exits: (id = `${account}/10`) => call('exits.trade', { id }),
    summary: (input = {}) => call('exits.analyse', input),
  }
}

export async function journalOf(positions = [BOUGHT]) {
  const journal = withBars(testJournal())
  await journal.importFile(mt5Html(history({ positions })))
  return journal
}
