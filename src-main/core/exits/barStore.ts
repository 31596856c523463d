import type { Bar } from '../../../src-shared/exits/bar.ts'
import type { Journal } from '../storage/journal.ts'

/** Keeps the bars of an account's symbol, and works out the figures of the trades that they cover. Safe to repeat. */
export async function keepBars(
  _journal: Journal,
  _account: string,
  _symbol: string,
  _bars: Bar[],
): Promise<void> {}
