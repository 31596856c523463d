// A sheet from another journal tells of trades that the broker has listed already. Its rows only bring their notes.
import { rowFigures } from '#shared/journal/columns/rowFigures.ts'
import { closingNet, figuresOf } from '#shared/journal/trades/figures.ts'
import { matchTwins } from '#shared/journal/twins/matchTwins.ts'
import { coverOf } from '#shared/journal/twins/periods.ts'
import { rankOf, sketchOf, type Sketch } from '#shared/journal/twins/sketch.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import { accountLookup, memberIds } from '../../../journal/accounts/accounts.ts'
import { partsAt } from '../../../journal/trades/parts.ts'
import { coveredPeriods } from '../../../journal/twins/periods.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import { readBatches } from '../storing/checkedFile.ts'
import type { FileTrade } from '../reading/statement.ts'
import { nameInFile } from '../reading/trace.ts'
import { writeOrCount } from '../storing/writeOrCount.ts'
import type { SheetImport } from './followSheet.ts'

/** By a row's name in the file. A twin of a whole trade joins it by itself, and one of a partial close must name it. */
export type BrokersTrades = Map<string, { partOf?: string }>

type Listed = Sketch & { key: number }

function listedIn({ db }: Journal, accounts: string[]): Listed[] {
  const query = db.query
    .selectFrom('trades')
    .crossJoin('records')
    .whereRef('records.key', '=', 'trades.key')
    .select(['trades.key', 'id', 'source', 'instrument', 'side', 'result', 'ticket', 'lots', 'at', 'net'])
    .select(['opened_at as openedAt', 'open_price as openPrice'])
    .where('account', 'in', accounts)
    .where('ticket', 'is not', null)
  return db.all(query)
}

/** Each closing of the trades that have several, as if it were a trade. */
function partialCloses(journal: Journal, listed: Listed[]): Sketch[] {
  const { db } = journal
  const accountOf = accountLookup(journal)
  const parted = new Set(
    db.all(db.query.selectFrom('closings').select('trade').distinct()).map(({ trade }) => trade),
  )
  return listed.flatMap((whole) => {
    const parts = parted.has(whole.key) ? partsAt(journal, whole.key) : undefined
    const facts = parts && readTrade(parts).facts
    if (!facts || (facts.closings.length < 2 && whole.result !== 'PENDING')) return []
    return facts.closings.map((closing): Sketch => {
      const net = Number(closingNet(closing) ?? 0)
      const at = toInstant(closing.time, accountOf(facts.account).clock)
      return {
        ...whole,
        lots: Number(closing.lots),
        at,
        net,
        result: net > 0 ? 'WIN' : net < 0 ? 'LOSS' : 'BREAKEVEN',
      }
    })
  })
}

export async function findBrokersTrades(sheet: SheetImport): Promise<BrokersTrades> {
  const { journal, statement, file, account, signal } = sheet
  const accounts = memberIds(journal, account.id)
  const periods = coveredPeriods(journal).filter((period) => accounts.includes(period.account))
  if (statement.fromBroker || periods.length === 0) return new Map()
  const rows: Sketch[] = []
  await writeOrCount(journal, false, readBatches<FileTrade[]>(file.positions, signal), (batch) => {
    for (const trade of batch.flat()) {
      const facts = { ...trade, account: account.id }
      rows.push(sketchOf(nameInFile(trade), 'table', rowFigures(facts, figuresOf(facts, {})), account.clock))
    }
  })
  const listed = listedIn(journal, accounts)
  const isCovered = (row: Sketch) => coverOf(row, periods) !== undefined
  const closes = new Set(partialCloses(journal, listed))
  const twins = matchTwins(rows, [...listed, ...closes], {
    isCovered,
    mayPair: (row, held) => rankOf(row) < rankOf(held),
  })
  return new Map([...twins].map(([row, held]) => [row.id, closes.has(held) ? { partOf: held.id } : {}]))
}
