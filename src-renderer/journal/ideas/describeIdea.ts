import type { IdeaView } from '#shared/journal/ideas/calls.ts'
import { counted } from '#shared/platform/text/words.ts'

/** `9 positions`, or `4 positions in 2 accounts`. */
export function describeIdea({ positions }: IdeaView): string {
  const accounts = new Set(positions.map(({ accountName }) => accountName)).size
  return counted(positions.length, 'position') + (accounts > 1 ? ` in ${accounts} accounts` : '')
}
