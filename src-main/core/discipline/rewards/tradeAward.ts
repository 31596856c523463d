import type { Account } from '#shared/journal/accounts/account.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { partOf } from '#shared/journal/trades/parts.ts'
import type { Trade } from '#shared/journal/trades/trade.ts'
import { isTrashed } from '#shared/journal/trades/trash.ts'
import { GROWS_FOR } from '#shared/journal/ideas/grouping.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { digest } from '../../platform/ports/digest.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { partsOf } from '../../journal/trades/parts.ts'
import type { Holder } from './projection.ts'

export function holderOf({ id, facts }: Trade, { clock }: Account, zone: string): Holder {
  const kind = [instrumentOf(facts.symbol), facts.side]
  return {
    id,
    samePrice: digest([...kind, facts.openPrice ?? facts.openTime]),
    sameDay: digest([...kind, dayOf(zone, toInstant(facts.openTime, clock))]),
  }
}

export function isInJournal(journal: Journal, tradeId: string): boolean {
  const part = partOf(journal.records.find('trade', tradeId))
  return part !== undefined && !isTrashed(partsOf(journal, part).map(({ record }) => record))
}

const tradeAwards = (db: Journal['db']) =>
  db.query.selectFrom('awards').select(['id', 'trade']).where('rule', '=', 'trade')

/** The award that one of these records holds. */
export function heldAward({ db }: Journal, partIds: string[]): string | undefined {
  return partIds.map((id) => db.get(tradeAwards(db).where('trade', '=', id))?.id).find(Boolean)
}

/** The award of a position that was open when this one was added to it. Splitting the two earns no second one. */
export function overlappedAward({ db }: Journal, key: number): string | undefined {
  const own = db.get(db.query.selectFrom('trades').selectAll().where('key', '=', key))
  if (!own?.side) return undefined
  const { account, instrument, side, opened_at: opened } = own
  return db.get(
    db.query
      .selectFrom('awards')
      .innerJoin('records', (join) => join.onRef('records.id', '=', 'awards.trade').on('kind', '=', 'trade'))
      .innerJoin('trades', 'trades.key', 'records.key')
      .select('awards.id')
      .where('rule', '=', 'trade')
      .where('day', '>=', dayOf('UTC', opened - GROWS_FOR - DAY))
      .where((eb) => eb.and({ account, instrument, side, trashed: 0 }))
      .where((eb) => eb.between('opened_at', opened - GROWS_FOR, opened))
      .where((eb) => eb.or([eb('trades.at', '>', opened), eb('result', '=', 'PENDING')])),
  )?.id
}

/** The award of a deleted trade of the same instrument and side, and of the same entry price or opening day. */
export function orphanedAward(journal: Journal, { samePrice, sameDay }: Holder): string | undefined {
  const alike = tradeAwards(journal.db).where((eb) => eb.or({ same_price: samePrice, same_day: sameDay }))
  return journal.db.all(alike).find(({ trade }) => !isInJournal(journal, trade ?? ''))?.id
}
