import { z } from 'zod'
import { readRivals, readText, readValue } from '../records/read.ts'
import { allHeads, compareText, type JournalRecord } from '../records/record.ts'
import { textSchema } from '../records/values.ts'
import { RULE_PREFIX } from '../trades/notes.ts'

export interface Rule {
  id: string
  text: string
}

/** A kind of trade that the trader takes. Trades name it, and its rules, by their text. */
export interface Setup {
  id: string
  name: string
  description: string
  rules: Rule[]
  /** No longer offered for new trades. */
  retired: boolean
  /** What two devices wrote at once, until a save settles it. */
  rivals?: { name?: string[]; description?: string[] }
  seen: string[]
}

const ruleSchema = z.object({ text: z.string(), place: z.number() })

export function readSetup(record: JournalRecord): Setup {
  const rules = Object.keys(record.fields).flatMap((name) => {
    const rule = name.startsWith(RULE_PREFIX) && readValue(record, name, ruleSchema)
    return rule ? [{ ...rule, id: name.slice(RULE_PREFIX.length) }] : []
  })
  return {
    id: record.id,
    name: readValue(record, 'name', textSchema) ?? 'Unnamed setup',
    description: readText(record, 'description'),
    rules: rules
      .sort((a, b) => a.place - b.place || compareText(a.id, b.id))
      .map(({ id, text }) => ({ id, text })),
    retired: readValue(record, 'retired', z.boolean()) ?? false,
    rivals: readRivals(record, ['name', 'description']),
    seen: allHeads(record),
  }
}
