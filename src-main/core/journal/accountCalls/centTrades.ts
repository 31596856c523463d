import type { Account } from '#shared/journal/accounts/account.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { decimalSchema } from '#shared/platform/records/values.ts'
import { repricingOf, riskInCentLots, type Repricing } from '#shared/journal/trades/centTrades.ts'
import { factsSchema } from '#shared/journal/trades/facts.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { memberIds } from '../accounts/accounts.ts'
import { tradeColumns } from '../columns/columnCache.ts'

const MANUAL = factsField('manual')

/** The keys of the account's hand-entered trades. Never call it inside a write. */
export function typedTradeKeys(journal: Journal, account: string): number[] {
  return journal.db.snapshot(() => {
    const members = memberIds(journal, account)
    const { kinds, trades } = tradeColumns(journal)
    const isTyped = kinds.map((kind) => kind.source === 'manual' && members.includes(kind.account))
    return Array.from(trades.key).filter((_, row) => isTyped[trades.kind[row] ?? 0])
  })
}

/** Those that are priced as full-size lots. Of figures that conflict, one version is taken at a time. */
export function overpricedTrades({ records }: Journal, keys: number[], { currency }: Account) {
  return keys.flatMap((key) => {
    const record = records.byKey(key)
    for (const head of record?.fields[MANUAL]?.heads ?? []) {
      const facts = factsSchema.safeParse(head.value).data
      const repricing = facts && repricingOf(facts, currency)
      if (record && repricing) return [{ record, head: head.id, ...repricing }]
    }
    return []
  })
}

export function reprice(
  writer: Writer,
  trade: ReturnType<typeof overpricedTrades>[number],
  lots: keyof Repricing,
  currency: string,
): void {
  const { record, head } = trade
  const [stop, held] = ['initialStop', 'risk'].map((note) => readValue(record, note, decimalSchema))
  const risk = held && lots === 'cent' ? riskInCentLots(trade.cent, stop, held, currency) : held
  const seen = new Set([head, ...(record.fields.risk?.heads ?? []).map(({ id }) => id)])
  writer.set(record, { [MANUAL]: trade[lots], risk: risk === held ? undefined : risk }, seen)
}
