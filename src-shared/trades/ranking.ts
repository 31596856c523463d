import { z } from 'zod'
import { compareText, type JournalRecord } from '../records/record.ts'
import { readValues } from '../records/read.ts'
import { isErased } from '../records/write.ts'
import { factsSchema, type Facts } from './facts.ts'
import { closedLots, isClosed } from './figures.ts'

/** The kinds of source, poorest first: by hand, any other file, a MetaTrader report. Each writes one field of its own. */
export const SOURCES = ['manual', 'table', 'statement'] as const
export type Source = (typeof SOURCES)[number]

export function factsField(source: Source): string {
  return FIELDS[source]
}

/** Every read of a trade checks its facts, so the check is compiled. */
const storedFacts = z.compile(factsSchema)
const FIELDS = {
  manual: 'facts.manual',
  table: 'facts.table',
  statement: 'facts.statement',
} satisfies Record<Source, string>

export interface Sourced {
  source: Source
  facts: Facts
}

/** What the facts say, without where they came from, in a fixed order of keys. */
function content(facts: Facts): string {
  return JSON.stringify(storedFacts.parse({ ...facts, asOf: undefined, addedBy: undefined }))
}

/** A total order, so that every device and every order of imports picks the same facts. */
function compare(a: Sourced, b: Sourced): number {
  return (
    Number(isClosed(a.facts)) - Number(isClosed(b.facts)) ||
    Number(closedLots(a.facts)) - Number(closedLots(b.facts)) ||
    SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source) ||
    Number(b.facts.rebuilt ?? false) - Number(a.facts.rebuilt ?? false) ||
    a.facts.closings.length - b.facts.closings.length ||
    compareText(a.facts.asOf ?? '', b.facts.asOf ?? '') ||
    compareText(content(a.facts), content(b.facts))
  )
}

/** A table lists each closing by itself, so two periods can each hold some of a position's. */
function closingsOfBoth({ source, facts }: Sourced, lesser: Sourced): Facts['closings'] {
  if (source !== 'table' || lesser.source !== 'table' || isClosed(facts)) return facts.closings
  const others = lesser.facts.closings.filter(({ time }) =>
    facts.closings.every((closing) => closing.time !== time),
  )
  const closings = [...facts.closings, ...others].sort((a, b) => compareText(a.time, b.time))
  return Number(closedLots({ closings })) <= Number(facts.lots) ? closings : facts.closings
}

/** A report of a later period has the close but not the entry order, so details carry over. */
function best(candidates: Sourced[]): Sourced | undefined {
  if (candidates.length < 2) return candidates[0]
  return candidates
    .toSorted((a, b) => compare(b, a))
    .reduce(({ source, facts }, { source: lesserSource, facts: lesser }) => ({
      source,
      facts: {
        ...facts,
        closings: closingsOfBoth({ source, facts }, { source: lesserSource, facts: lesser }),
        firstStop: facts.firstStop ?? lesser.firstStop,
        comment: facts.comment ?? lesser.comment,
        toTicket: facts.toTicket ?? lesser.toTicket,
        fromTicket: facts.fromTicket ?? lesser.fromTicket,
      },
    }))
}

/** The facts that a record shows, picked among its sources and their concurrent heads. */
export function factsOf(record: JournalRecord, sources: readonly Source[] = SOURCES): Sourced | undefined {
  if (isErased(record)) return undefined
  const candidates: Sourced[] = []
  for (const source of sources) {
    const field = factsField(source)
    if (!record.fields[field]) continue
    for (const facts of readValues([record], field, storedFacts)) candidates.push({ source, facts })
  }
  return best(candidates)
}

/** What an import should store for its source, or undefined where it brings nothing better. */
export function improvement(record: JournalRecord, incoming: Sourced): Facts | undefined {
  const held = factsOf(record, [incoming.source])
  if (!held) return incoming.facts
  const known = content(held.facts)
  if (known === content(incoming.facts)) return undefined
  const { facts } = best([held, incoming]) ?? held
  return content(facts) === known ? undefined : { ...facts, addedBy: held.facts.addedBy }
}
