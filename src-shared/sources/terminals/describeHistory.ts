import type { HistoryView } from './calls.ts'

export function describeHistory({ kept, unmatched }: HistoryView): string {
  const found =
    kept.length > 0
      ? `Pipbook has its bars of ${kept.join(', ')}.`
      : 'No price history was found for your trades. Open a chart of each symbol in MT4, then close MT4 to save it.'
  const left = ` The history of ${unmatched.join(', ')} could not be matched to an account by its trades. To choose one, import its .hst file.`
  return unmatched.length === 0 ? found : kept.length > 0 ? found + left : left.trim()
}
