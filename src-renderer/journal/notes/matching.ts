import { sameLabel } from '#shared/platform/text/words.ts'

/** The very one first, then those that begin with or hold what was typed, and last that itself, as a new choice. */
export function matching(known: string[], typed: string): string[] {
  const same = known.filter((one) => sameLabel(one, typed))
  const similar = known.filter((one) => one.toLowerCase().includes(typed.toLowerCase()))
  const begun = similar.filter((one) => one.toLowerCase().startsWith(typed.toLowerCase()))
  return [...new Set([...same, ...begun, ...similar, same[0] ?? typed])]
}
