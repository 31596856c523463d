import { readSetup, type Setup } from '../../../src-shared/playbook/setup.ts'
import { RULE_PREFIX } from '../../../src-shared/trades/notes.ts'
import { sameLabel } from '../../../src-shared/words.ts'
import type { Context } from '../handler.ts'
import { rewriteNotes } from '../notes/writeNotes.ts'
import { selectKeys } from '../trades/selection.ts'

function rewordings(before: Setup, after: Setup): { from: string; to: string }[] {
  return before.rules.flatMap(({ id, text }) => {
    const to = after.rules.find((rule) => rule.id === id)?.text
    // Of two wordings, one that is kept as a rule of its own keeps its trades.
    const wordings = before.rivals?.rules?.[id]?.filter((one) =>
      after.rules.every((rule) => rule.text !== one),
    )
    return (wordings ?? [text]).flatMap((from) => (to !== undefined && to !== from ? [{ from, to }] : []))
  })
}

/** The names that its trades may carry. One that another setup has taken since is that setup's. */
function namesOf({ journal }: Context, { id, name, rivals }: Setup): string[] {
  if (!rivals?.name) return [name]
  const others = journal.records
    .all('setup')
    .filter((record) => record.id !== id)
    .map(readSetup)
  return rivals.name.filter((one) => one === name || !others.some((other) => sameLabel(other.name, one)))
}

/** Trades name their setup and its rules by text, so that an export stands alone. They follow a rewording. */
export async function relabelTrades(context: Context, before: Setup, after: Setup): Promise<void> {
  const reworded = rewordings(before, after)
  const names = namesOf(context, before).filter((name) => name !== after.name || reworded.length > 0)
  if (names.length === 0) return

  await rewriteNotes(
    context.journal,
    [...new Set(names.flatMap((setup) => selectKeys(context, { setup, backtests: true })))],
    ({ notes: { setup, keptRules = [], brokenRules = [] } }) => {
      const answered = reworded.filter(({ from }) => keptRules.includes(from) || brokenRules.includes(from))
      return Object.fromEntries([
        ['setup', setup === after.name ? undefined : after.name],
        ...answered.map(({ from }) => [RULE_PREFIX + from, null]),
        ...answered.map(({ from, to }) => [RULE_PREFIX + to, keptRules.includes(from)]),
      ])
    },
  )
}
