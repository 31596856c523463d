import type { Figures } from '#shared/analysis/explore/figures.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { formatCount } from '#shared/platform/text/words.ts'

export interface ShownFigure {
  label: string
  format(value: number, unit: Unit): string
  /** A gain or a loss, so red or green. */
  isSigned?: boolean
  /** What a cell must differ in to be marked. Without it, none is. */
  test?: 'mean' | 'winRate'
}

const amount = { format: (value: number, unit: Unit) => formatIn(unit, value), isSigned: true }
const ratio = (value: number) => value.toFixed(2)

const SHOWN = {
  total: { label: 'Net', ...amount, test: 'mean' },
  mean: { label: 'Average trade', ...amount, test: 'mean' },
  winRate: { label: 'Win rate', format: (value) => `${value.toFixed(1)}%`, test: 'winRate' },
  profitFactor: { label: 'Profit factor', format: ratio, test: 'mean' },
  trades: { label: 'Trades', format: formatCount },
  wins: { label: 'Wins', format: formatCount },
  losses: { label: 'Losses', format: formatCount },
  averageWin: { label: 'Average win', ...amount },
  averageLoss: { label: 'Average loss', ...amount },
  payoff: { label: 'Average win over average loss', format: ratio },
} satisfies Partial<Record<keyof Figures, ShownFigure>>

export type FigureName = keyof typeof SHOWN
export const FIGURES: Record<FigureName, ShownFigure> = SHOWN

/** A net of trades that have no result in the unit is unknown, not zero. */
export function valueOf(figures: Figures, name: FigureName): number | null {
  return name === 'total' && figures.covered === 0 && figures.total === 0 ? null : figures[name]
}

export const isCount = (name: FigureName) => name === 'trades' || name === 'wins' || name === 'losses'
