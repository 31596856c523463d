// The facts that a table gives in one cell each. Exports and imports take their columns from this list.
import { FACT_ENTRIES } from './facts.ts'
import type { FactEntry, FieldType } from './field.ts'

type Entries = typeof FACT_ENTRIES
type GivenId = { [Id in keyof Entries]: Entries[Id] extends { given: object } ? Id : never }[keyof Entries]
export type GivenRole = {
  [Id in GivenId]: Entries[Id]['given'] extends { role: infer Role } ? Role : Id
}[GivenId]

type GivenFact = NonNullable<FactEntry['given']> & { id: GivenId; type: FieldType; role: GivenRole }

// The cast is safe, since these are the entries with `given`.
export const GIVEN_FACTS = Object.entries<FactEntry>(FACT_ENTRIES).flatMap(([id, { type, given }]) =>
  given ? [{ id, type, role: id, ...given }] : [],
) as GivenFact[]

/** `cellOf` gives a fact's cell, which for a price is in plain notation. */
export function readGivenFacts(cellOf: (fact: GivenFact) => string | undefined) {
  const facts: Partial<Record<GivenId, string>> = {}
  for (const fact of GIVEN_FACTS) facts[fact.id] = fact.parse ? fact.parse(cellOf(fact)) : cellOf(fact)
  return facts
}
