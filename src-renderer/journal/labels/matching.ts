import { sameLabel } from '#shared/platform/text/words.ts'

export const begins = (name: string, typed: string) => name.toLowerCase().startsWith(typed.toLowerCase())

/** Enter takes the first: the very one, or one that begins so, or else what was typed. Those that only hold it follow. */
export function matching(known: string[], typed: string): string[] {
  const same = known.filter((one) => sameLabel(one, typed))
  const similar = known.filter((one) => one.toLowerCase().includes(typed.toLowerCase()))
  const begun = similar.filter((one) => begins(one, typed))
  return [...new Set([...same, ...begun, same[0] ?? typed, ...similar])]
}
