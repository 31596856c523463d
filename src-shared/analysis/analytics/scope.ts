import type { z } from 'zod'
import { countSchema } from '../../journal/query/count.ts'
import { askedOf, filterSchema, inUnit } from '../../journal/query/filter.ts'
import { selectFrom } from '../../journal/query/select.ts'
import type { Source } from '../../journal/query/source.ts'
import { chooseUnit, measureOf, unitChoiceSchema } from '../../journal/query/units.ts'

export const analysisScope = unitChoiceSchema.extend({ filter: filterSchema, count: countSchema })

/** The trades to analyse, and what they are measured in. */
export function scopeOf(source: Source, { filter, ...choice }: Omit<z.infer<typeof analysisScope>, 'count'>) {
  const every = selectFrom(source, filter)
  const currency = choice.currency ?? askedOf(filter, 'currency')
  const {
    parts: [selection = every],
    ...chosen
  } = chooseUnit([{ source, selection: every }], { ...choice, currency })
  return {
    ...chosen,
    filter: inUnit(filter, chosen.unit),
    selection,
    measure: measureOf(source, chosen.unit),
  }
}
