import type { Note } from '../fields/field.ts'
import type { BulkEdit } from './calls.ts'

type Action = BulkEdit['action']

/** The usual one first. A text cannot be replaced or cleared in bulk: nobody has read what would go. */
export function actionsFor({ type }: Note): [Action, ...Action[]] {
  if (type === 'text') return ['append', 'fill']
  return type === 'choices' ? ['add', 'remove', 'clear'] : ['set', 'fill', 'clear']
}
