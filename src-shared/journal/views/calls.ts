import { z } from 'zod'
import { reads, writes } from '../../platform/api/call.ts'
import { labelSchema } from '../fields/texts.ts'
import { filterSchema, type TradeFilter } from '../query/filter.ts'

/** A filter saved under a name. */
export interface View {
  id: string
  name: string
  filter: TradeFilter
  /** Saved on other computers at the same time. They stay until the view is next updated. */
  otherFilters: TradeFilter[]
}

const filter = filterSchema.unwrap()

export const viewCalls = {
  'views.list': reads(['view']).gives<View[]>(),
  'views.create': writes(['view'], z.object({ name: labelSchema, filter })).gives<View>(),
  /** What is left out stays as it is. `deleted: false` brings a view back. */
  'views.update': writes(
    ['view'],
    z.object({
      id: z.string(),
      name: labelSchema.optional(),
      filter: filter.optional(),
      deleted: z.boolean().optional(),
    }),
  ).gives<null>(),
}
