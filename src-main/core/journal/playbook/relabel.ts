// Trades name their setup and its rules by text, so that an export stands alone. They follow a rewording.
import { z } from 'zod'
import { readSetup, type Setup } from '#shared/journal/playbook/setup.ts'
import { RULE_PREFIX, type Notes } from '#shared/journal/fields/notes.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import { writeNotesInPlace } from '../trades/writeNotes.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { LongWork, WorkNote } from '../../platform/storage/unfinishedWork.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { byIdea } from '../trades/currentIdeas.ts'
import { partsAt } from '../trades/parts.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** In the transaction that saves the setup, whose new name is `setup`. */
    afterRenaming: ((journal: Journal, writer: Writer, renaming: Renaming, setup: string) => void)[]
  }
}

const renamingSchema = z.object({
  setup: z.string(),
  /** The names that its trades may carry. */
  names: z.array(z.string()),
  reworded: z.array(z.object({ from: z.string(), to: z.string() })),
  /** The key of the last trade done. Done twice, two rules that swapped wordings would swap back. */
  doneUpTo: z.number(),
})

export type Renaming = z.infer<typeof renamingSchema>

function rewordings(before: Setup, after: Setup): Renaming['reworded'] {
  return before.rules.flatMap(({ id, text }) => {
    const to = after.rules.find((rule) => rule.id === id)?.text
    // Of two wordings, one that is kept as a rule of its own keeps its trades.
    const wordings = before.rivals?.rules?.[id]?.filter((one) =>
      after.rules.every((rule) => rule.text !== one),
    )
    return (wordings ?? [text]).flatMap((from) => (to !== undefined && to !== from ? [{ from, to }] : []))
  })
}

/** A name that another setup has taken since is that setup's. */
function namesOf(journal: Journal, { id, name, rivals }: Setup): string[] {
  if (!rivals?.name) return [name]
  const others = journal.records
    .all('setup')
    .filter((record) => record.id !== id)
    .map(readSetup)
  return rivals.name.filter((one) => one === name || !others.some((other) => sameLabel(other.name, one)))
}

export function renamingOf(journal: Journal, before: Setup, after: Setup): Renaming {
  const reworded = rewordings(before, after)
  const names = namesOf(journal, before).filter((name) => name !== after.name || reworded.length > 0)
  return { setup: after.id, names, reworded, doneUpTo: 0 }
}

export const follows = ({ names }: Renaming, setup = '') => names.some((name) => sameLabel(name, setup))

/** Trades in Trash have no marks to be found by, so all of them are looked at. */
function keysToLookAt(journal: Journal, renaming: Renaming): { keys: number[]; inIdeas: Set<number> } {
  const { db } = journal
  const marked = db.all(
    db.query.selectFrom('trade_marks').select(['trade', 'label']).where('kind', '=', 'setup'),
  )
  const trashed = db.keys(db.query.selectFrom('trades').select('key').where('trashed', '=', 1))
  const named = marked.flatMap(({ trade, label }) => (follows(renaming, label) ? [trade] : []))
  // A rule may have been answered on another position of the idea than the one that names the setup.
  const inIdeas = new Set(
    renaming.reworded.length > 0 ? byIdea(journal, named).flatMap(({ others }) => others) : [],
  )
  const keys = [...new Set([...named, ...inIdeas, ...trashed])]
  return { keys: keys.filter((key) => key > renaming.doneUpTo).sort((a, b) => a - b), inIdeas }
}

function newNotes({ setup, keptRules = [], brokenRules = [] }: Notes, { reworded }: Renaming, name: string) {
  const answered = reworded.filter(({ from }) => keptRules.includes(from) || brokenRules.includes(from))
  return Object.fromEntries([
    ['setup', setup === name || setup === undefined ? undefined : name],
    ...answered.map(({ from }) => [RULE_PREFIX + from, null]),
    ...answered.map(({ from, to }) => [RULE_PREFIX + to, keptRules.includes(from)]),
  ])
}

export async function relabelTrades(
  journal: Journal,
  renaming: Renaming,
  note: WorkNote<Renaming>,
): Promise<void> {
  if (renaming.names.length === 0) return
  const { keys: all, inIdeas } = keysToLookAt(journal, renaming)
  await journal.writeBatches(batchesOf(all), (keys, writer) => {
    // It may have been renamed again meanwhile.
    const { name } = readSetup(journal.records.get('setup', renaming.setup))
    for (const key of keys) {
      const parts = partsAt(journal, key)
      const notes = parts && readTrade(parts).notes
      if (notes && (notes.setup === undefined ? inIdeas.has(key) : follows(renaming, notes.setup)))
        writeNotesInPlace(journal, writer, parts, newNotes(notes, renaming, name))
    }
    note.update({ ...renaming, doneUpTo: Math.max(...keys) })
  })
}

export const RENAMING: LongWork<Renaming> = {
  kind: 'rename-setup',
  details: renamingSchema,
  settle: (journal, renaming, _, note) => relabelTrades(journal, renaming, note),
}
