// A filter as part of a screen's address.
import { readJson } from '../../platform/text/json.ts'
import { filterSchema, where, type TradeFilter } from './filter.ts'

export const FILTER_PARAM = 'filter'

/** No field has this name. Every query refuses it, so a broken filter can never pass for no filter. */
export const UNREADABLE = 'unreadable filter'

export function readFilter(value: unknown): TradeFilter {
  return filterSchema.unwrap().safeParse(value).data ?? where({ [UNREADABLE]: true })
}

/** Undefined where the address says nothing about a filter. */
export function filterIn(search: string, param = FILTER_PARAM): TradeFilter | undefined {
  const text = new URLSearchParams(search).get(param)
  return text === null ? undefined : readFilter(readJson(text))
}

/** A link that opens a screen with exactly this filter. */
export function filteredPath(path: string, filter: TradeFilter, others: Record<string, string> = {}): string {
  return `${path}?${new URLSearchParams({ ...others, [FILTER_PARAM]: JSON.stringify(filter) })}`
}
