import type { Decimal } from '../../platform/money/decimal.ts'
import { isInBand } from '../trades/assumed.ts'
import { gatherWhole } from './rows.ts'
import { PENDING, RESULTS, type Kind, type TradeColumns } from './tradeColumns.ts'

/** Applies the usual risks and the break-even band, as `shownFigures` does for one trade. */
export function shownColumns(
  stored: TradeColumns,
  usualRiskOf: (account: string) => Decimal | undefined,
  band: number | undefined,
): TradeColumns {
  const { trades } = stored
  const risks = stored.kinds.map(({ account }) => Number(usualRiskOf(account)))
  if (band === undefined && !risks.some(Boolean)) return stored
  const usualR = (row: number) => (trades.net[row] ?? 0) / (risks[trades.kind[row] ?? 0] ?? 0)
  const [kinds, kind, r] = [[...stored.kinds], trades.kind.slice(), trades.r.slice()]
  // Each kind has three variants: with an assumed R, within the band, and both.
  const variants = new Int32Array(kinds.length * 4).fill(-1)
  function variantOf(place: number, isAssumed: boolean, isEven: boolean): number {
    const at = place * 4 + Number(isAssumed) * 2 + Number(isEven)
    const own = kinds[place]
    if (own && variants[at] === -1) {
      const variant: Kind = {
        ...own,
        assumed: own.assumed || isAssumed,
        result: isEven ? 'BREAKEVEN' : own.result,
      }
      variants[at] = kinds.push(variant) - 1
    }
    return variants[at] ?? place
  }
  for (let row = 0; row < r.length; row++) {
    if (trades.result[row] === PENDING) continue
    const isAssumed = Number.isNaN(r[row]) && !Number.isNaN((r[row] = usualR(row)))
    const isEven = isInBand(r[row], band)
    if (isAssumed || isEven) kind[row] = variantOf(kind[row] ?? 0, isAssumed, isEven)
  }
  const results = Int32Array.from(kinds, ({ result }) => RESULTS.indexOf(result))
  return { ...stored, kinds, band, trades: { ...trades, kind, r, result: gatherWhole(results, kind) } }
}
