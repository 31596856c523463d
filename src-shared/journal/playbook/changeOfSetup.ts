// An answer to a rule counts for the setup that it was given under. When a trade's setup changes, its answers are set
// aside and not cleared: the name is saved as it is typed, so a slip of one key is a change too.
import { z } from 'zod'
import { readUnder } from '../../platform/records/read.ts'
import type { JournalRecord } from '../../platform/records/record.ts'
import { RULE_PREFIX } from '../fields/notes.ts'
import { readNotes } from '../fields/storedNotes.ts'
import { sameLabel } from '../../platform/text/words.ts'
import type { Setup } from './setup.ts'

const FORMER_PREFIX = 'formerRule:'
const formerSchema = z.object({ setup: z.string(), kept: z.boolean() })

const hasRule = (setup: Setup | undefined, rule: string) => setup?.rules.some(({ text }) => text === rule)

/** The fields to write on a trade whose setup went from `before` to `name`. A rule that both setups have keeps its answer. */
export function answersAfterChange(
  records: JournalRecord[],
  playbook: Setup[],
  before = '',
  name = readNotes(records).notes.setup ?? '',
): Record<string, unknown> {
  const { keptRules = [], brokenRules = [] } = readNotes(records).notes
  const [setup, left] = [name, before].map((label) => playbook.find((one) => sameLabel(one.name, label)))
  const answered = [...keptRules, ...brokenRules]
  const fields: Record<string, unknown> = {}
  for (const rule of answered.filter((one) => !hasRule(setup, one))) {
    // An answer that no setup claims, such as one from a file, stays.
    const owner = left ?? playbook.find((one) => hasRule(one, rule))
    if (!owner) continue
    fields[RULE_PREFIX + rule] = null
    fields[FORMER_PREFIX + rule] = { setup: owner.name, kept: keptRules.includes(rule) }
  }
  for (const [rule, { kept, setup: owner }] of readUnder(records, FORMER_PREFIX, formerSchema)) {
    if (answered.includes(rule) || !(hasRule(setup, rule) || sameLabel(owner, name))) continue
    fields[RULE_PREFIX + rule] = kept
    fields[FORMER_PREFIX + rule] = null
  }
  return fields
}
