// A firm may forbid opening a trade around high-impact news in the symbol's currencies.
import { MINUTE } from '../../platform/time/zones.ts'
import { concerns, currenciesOf } from '../../sources/news/currencies.ts'
import type { NewsEvent } from '../../sources/news/event.ts'
import type { Rules } from './rules.ts'

/** An event whose window is open, and when that ends. */
export interface NewsBan extends Pick<NewsEvent, 'currency' | 'title'> {
  until: number
}

/** In any currency. The one that lasts longest comes first. */
export function newsBans({ newsWindow }: Rules, events: NewsEvent[], now: number): NewsBan[] {
  if (!newsWindow) return []
  return events
    .filter(({ impact, timing }) => impact === 'high' && timing === 'timed')
    .filter(({ at }) => now >= at - newsWindow.before * MINUTE)
    .map(({ at, currency, title }) => ({ currency, title, until: at + newsWindow.after * MINUTE }))
    .filter(({ until }) => now <= until)
    .sort((a, b) => b.until - a.until)
}

/** Any news may concern a symbol whose currencies Pipbook does not know. */
export const mayConcern = (event: Pick<NewsEvent, 'currency'>, symbol: string) =>
  currenciesOf(symbol).length === 0 || concerns(event, symbol)
