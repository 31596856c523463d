import { z } from 'zod'
import { reads, writes } from '../../platform/api/call.ts'
import { requiredText } from '../../platform/records/values.ts'
import { EMOTIONS } from '../fields/notes.ts'
import { labelSchema } from '../fields/texts.ts'
import type { Undoable } from '../trades/calls.ts'
import { OWN_TYPES, SHARINGS, type FieldDefinition } from './definition.ts'

export const LONGEST_FIELD_NAME = 40

const name = requiredText(LONGEST_FIELD_NAME)
/** An import may have stored a longer label than can be typed. */
const held = z.string().trim().min(1, 'is required')
const sharing = z.enum(SHARINGS)

export const ownFieldCalls = {
  /** Pass the answer to `fieldsOf` for the entries. */
  'ownFields.list': reads(['field']).gives<FieldDefinition[]>(),
  'ownFields.create': writes(
    ['field'],
    z.object({
      name,
      type: z.enum(OWN_TYPES),
      choices: z.array(labelSchema).max(200).default([]),
      sharing: sharing.default('private'),
    }),
  ).gives<{ id: string }>(),
  /** What is left out stays. A type never changes, since trades hold values of it. */
  'ownFields.update': writes(
    ['field'],
    z.object({
      id: z.string(),
      name: name.optional(),
      sharing: sharing.optional(),
      retired: z.boolean().optional(),
    }),
  ).gives<null>(),
  /** Offers a choice, a retired one too. `countsAs` stays if it is left out. */
  'choices.add': writes(
    ['field'],
    z.object({ field: z.string(), name: labelSchema, countsAs: z.enum(EMOTIONS).nullish() }),
  ).gives<null>(),
  'choices.retire': writes(['field'], z.object({ field: z.string(), name: held })).gives<null>(),
  /** Trades follow. If `to` is a choice already, the two are merged. */
  'choices.rename': writes(
    'anything',
    z.object({ field: z.string(), from: held, to: labelSchema }),
  ).gives<Undoable>(),
}
