import { z } from 'zod'
import { compareText, type JournalRecord } from '../../platform/records/record.ts'
import { readValues } from '../../platform/records/read.ts'
import { isErased } from '../../platform/records/write.ts'
import { factsSchema, type Closing, type Facts } from './facts.ts'
import { closedLots, isClosed } from './figures.ts'

/**
 * The kinds of source, poorest first: by hand, any other file, a connected account (which shows no fees), a
 * MetaTrader report, and the exporter, which has every deal with its position and its fee. Each writes one field of its own.
 */
export const SOURCES = ['manual', 'table', 'metaapi', 'statement', 'exporter'] as const
export type Source = (typeof SOURCES)[number]

/** These have MetaTrader's own tickets, on the broker's clock. */
export function isFromTerminal(source: Source): boolean {
  return source === 'statement' || source === 'metaapi' || source === 'exporter'
}

export function factsField(source: Source): string {
  return FIELDS[source]
}

/** Every read of a trade checks its facts, so the check is compiled. */
export const storedFacts = z.compile(factsSchema)
const FIELDS = {
  manual: 'facts.manual',
  table: 'facts.table',
  metaapi: 'facts.metaapi',
  statement: 'facts.statement',
  exporter: 'facts.exporter',
} satisfies Record<Source, string>

const END_OF_TIME = '9999-12-31T23:59:59'

export interface Sourced {
  source: Source
  facts: Facts
}

/** What the facts say, without where they came from, in a fixed order of keys. */
function content(facts: Facts): string {
  return JSON.stringify(storedFacts.parse({ ...facts, asOf: undefined, addedBy: undefined }))
}

/** A report whose exits were paired by inference gives way to deals that name their position. */
function richness({ source, facts }: Sourced): number {
  return source === 'statement' && facts.rebuilt ? SOURCES.indexOf('metaapi') - 0.5 : SOURCES.indexOf(source)
}

/** A total order, so that every device and every order of imports picks the same facts. */
function compare(a: Sourced, b: Sourced): number {
  return (
    Number(isClosed(a.facts)) - Number(isClosed(b.facts)) ||
    Number(closedLots(a.facts)) - Number(closedLots(b.facts)) ||
    richness(a) - richness(b) ||
    Number(b.facts.rebuilt ?? false) - Number(a.facts.rebuilt ?? false) ||
    a.facts.closings.length - b.facts.closings.length ||
    compareText(a.facts.asOf ?? '', b.facts.asOf ?? '') ||
    compareText(content(a.facts), content(b.facts))
  )
}

/** The same closing, though one file may have dropped its seconds, or corrected its time or its profit. */
function isSameClosing(a: Closing, b: Closing): boolean {
  const sameExit =
    a.lots === b.lots && a.price === b.price && (a.price !== undefined || a.profit === b.profit)
  return sameExit || a.time.slice(0, 16) === b.time.slice(0, 16)
}

/** A table lists each closing by itself, so two periods can each hold some of a position's. */
function closingsOfBoth({ source, facts }: Sourced, lesser: Sourced): Pick<Facts, 'closings' | 'lots'> {
  const { closings, lots } = facts
  const comparable =
    source === 'table' &&
    lesser.source === 'table' &&
    facts.ticket !== undefined &&
    facts.openTime === lesser.facts.openTime
  // Where the size of the whole position is not given, each file shows its own part as all of it.
  const whole = isClosed(facts) && isClosed(lesser.facts)
  // Two parts may well close at one price, but then the position's size shows that there is room for both.
  const matches = whole ? isSameClosing : (a: Closing, b: Closing) => a.time === b.time
  const others = comparable
    ? lesser.facts.closings.filter((other) => !closings.some((closing) => matches(closing, other)))
    : []
  if (others.length === 0) return { closings, lots }
  const both = [...closings, ...others].sort((a, b) => compareText(a.time, b.time))
  const closed = closedLots({ closings: both })
  if (whole) return { closings: both, lots: closed }
  return { closings: Number(closed) <= Number(lots) ? both : closings, lots }
}

/** A reason that only the lesser source gives, or gives more surely. */
function withReasons(closings: Closing[], lesser: Closing[]): Closing[] {
  return closings.map((closing) => {
    const told = lesser.find(({ time, lots }) => time === closing.time && lots === closing.lots)?.reason
    return told && (closing.reason ?? 'unmarked') === 'unmarked' ? { ...closing, reason: told } : closing
  })
}

/** A report of a later period has the close but not the entry order, so details carry over. */
function best(candidates: Sourced[]): Sourced | undefined {
  if (candidates.length < 2) return candidates[0]
  return candidates
    .toSorted((a, b) => compare(b, a))
    .reduce(({ source, facts }, { source: lesserSource, facts: lesser }) => {
      const { closings, lots } = closingsOfBoth({ source, facts }, { source: lesserSource, facts: lesser })
      const details = {
        magic: facts.magic ?? lesser.magic,
        entries: facts.entries ?? (facts.lots === lesser.lots ? lesser.entries : undefined),
        firstStop: facts.firstStop ?? lesser.firstStop,
        comment: facts.comment ?? lesser.comment,
        firstTarget: facts.firstTarget ?? lesser.firstTarget,
        toTicket: facts.toTicket ?? lesser.toTicket,
        fromTicket: facts.fromTicket ?? lesser.fromTicket,
      }
      return {
        source,
        facts: { ...facts, ...details, lots, closings: withReasons(closings, lesser.closings) },
      }
    })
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

/**
 * What an import should store for its source, or undefined where it brings nothing better.
 * A file that bears no date can be taken as `newest`, so that a corrected row replaces the one before it.
 */
export function improvement(record: JournalRecord, incoming: Sourced, newest = false): Facts | undefined {
  const held = factsOf(record, [incoming.source])
  if (!held) return incoming.facts
  const known = content(held.facts)
  if (known === content(incoming.facts)) return undefined
  const { facts } =
    best([held, newest ? { ...incoming, facts: { ...incoming.facts, asOf: END_OF_TIME } } : incoming]) ?? held
  return content(facts) === known
    ? undefined
    : { ...facts, asOf: newest ? undefined : facts.asOf, addedBy: held.facts.addedBy }
}

/** For a source that tells anew all that it told before. Undefined where that changes nothing. */
export function replacement(record: JournalRecord, { source, facts }: Sourced): Facts | undefined {
  const held = factsOf(record, [source])?.facts
  if (held?.asOf && facts.asOf && held.asOf > facts.asOf) return undefined
  return held && content(held) === content(facts)
    ? undefined
    : { ...facts, addedBy: held?.addedBy ?? facts.addedBy }
}
