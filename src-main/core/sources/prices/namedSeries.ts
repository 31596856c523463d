import { knownInstrument } from '#shared/journal/instruments/catalogue.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { timeframeName } from '#shared/sources/prices/describeBars.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Series } from './barFile.ts'

export function tradedSeries({ db }: Journal): Series[] {
  return db.all(
    db.query.selectFrom('trades').select(['account', 'symbol']).distinct().where('trashed', '=', 0),
  )
}

/** What in a file's name could be its symbol, the likeliest first. MT5 saves `EURUSD_H1_2026….csv`, and MT4 `EURUSD60.csv`. */
export function symbolsIn(fileName: string, minutes: number): string[] {
  const stem = fileName.replace(/( \(\d+\))?\.(csv|tsv|txt|prn|hst)$/i, '')
  const endings = [String.raw`[_ ,-]([MHD]\d+|Daily)(_.*)?`, `_?${minutes}`, timeframeName(minutes)]
  const named = endings.flatMap((ending) => new RegExp(`^(.+?)${ending}$`).exec(stem)?.[1] ?? [])
  return [...named, stem, ...stem.split(/[_ ,-]/)].filter(Boolean)
}

/** Those that are spelt as one of the names, or else are the same instrument. */
export function seriesNamed<T extends { symbol: string }>(names: string[], all: T[]): T[] {
  const matches = names.flatMap((name) => [
    all.filter(({ symbol }) => symbol.toUpperCase() === name.toUpperCase()),
    all.filter(({ symbol }) => instrumentOf(symbol) === instrumentOf(name)),
  ])
  return matches.find((some) => some.length > 0) ?? []
}

export const isKnownSymbol = (name: string) => knownInstrument(instrumentOf(name)) !== undefined
