import type { Setup } from '../../../src-shared/playbook/setup.ts'
import { RULE_PREFIX } from '../../../src-shared/trades/notes.ts'
import type { Context } from '../handler.ts'
import { rewriteNotes } from '../notes/writeNotes.ts'
import { selectKeys } from '../trades/selection.ts'

/** Trades name their setup and its rules by text, so that an export stands alone. They follow a rewording. */
export async function relabelTrades(context: Context, before: Setup, after: Setup): Promise<void> {
  const reworded = before.rules.flatMap(({ id, text: from }) => {
    const to = after.rules.find((rule) => rule.id === id)?.text
    return to !== undefined && to !== from ? [{ from, to }] : []
  })
  if (before.name === after.name && reworded.length === 0) return

  const { journal } = context

  await rewriteNotes(
    journal,
    selectKeys(context, { setup: before.name, backtests: true }),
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
