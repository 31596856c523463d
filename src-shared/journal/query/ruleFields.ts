import { sameLabel } from '../../platform/text/words.ts'
import { namesFrom } from '../fields/field.ts'
import { RULE_PREFIX } from '../fields/notes.ts'
import type { Rule } from '../playbook/setup.ts'
import type { Column, Groups, Source } from './source.ts'

/** A field for each rule of the playbook, under the rule's id, which outlives a change of its wording. */
export function ruleFields(rules: Rule[], groupsOf: (field: string) => Groups): Source['fields'] {
  const answersTo = (text: string) =>
    (['kept', 'broken'] as const).flatMap((answer) =>
      [...groupsOf(`${answer}Rules`)].flatMap(([rule, rows]) =>
        sameLabel(rule, text) ? [[answer, rows] as const] : [],
      ),
    )
  const distinct = rules.filter((rule) => rule === rules.find(({ text }) => sameLabel(text, rule.text)))
  return Object.fromEntries(
    distinct.map(({ id, text }): [string, Column] => [
      RULE_PREFIX + id,
      {
        label: text,
        type: 'choice',
        section: 'Rules',
        choices: ['kept', 'broken'],
        isClosed: true,
        nameOf: namesFrom({ kept: 'Kept', broken: 'Broken' }),
        reveals: ['outcome'],
        groups: () => new Map(answersTo(text)),
      },
    ]),
  )
}
