// What Explore shows is kept in the address, so that a reload, a link and Back all find it.
import { useSearchParams } from 'react-router-dom'
import { filterIn } from '#shared/journal/query/address.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { FIGURES, type FigureName } from './figures.ts'

export interface Exploration {
  rows: string
  /** Empty for none. */
  columns: string
  figure: FigureName
  chart: 'heat' | 'bars'
  /** B's own period and conditions, while A is compared with it. */
  against?: TradeFilter
  /** Whether B also has those of A's conditions that are on other fields. */
  follows: boolean
}

export type Change = (change: Partial<Exploration>) => void

const isFigure = (name: string | null): name is FigureName => name !== null && Object.hasOwn(FIGURES, name)

export function useExploration(): [Exploration, Change] {
  const [address, setAddress] = useSearchParams()
  const figure = address.get('figure')
  const exploration: Exploration = {
    rows: address.get('rows') || 'symbol',
    columns: address.get('columns') ?? 'session',
    figure: isFigure(figure) ? figure : 'total',
    chart: address.get('chart') === 'bars' ? 'bars' : 'heat',
    against: filterIn(address.toString(), 'against'),
    follows: address.get('follows') !== 'false',
  }
  function change(changes: Partial<Exploration>) {
    const next = new URLSearchParams(address)
    for (const [name, value] of Object.entries(changes))
      if (value === undefined) next.delete(name)
      else next.set(name, typeof value === 'string' ? value : JSON.stringify(value))
    setAddress(next, { replace: true, preventScrollReset: true, flushSync: true })
  }
  return [exploration, change]
}
