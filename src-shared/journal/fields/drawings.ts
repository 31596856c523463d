// What the trader draws on a trade's chart. Each drawing is a note of its own, and is never rewritten: a change removes
// it and adds another. So two computers' drawings add up, and where both changed one, both results stay.
import { z } from 'zod'
import { readJson } from '../../platform/text/json.ts'

export const DRAWING_PREFIX = 'drawing:'
export const LONGEST_DRAWN_TEXT = 200

const point = z.object({ at: z.number(), price: z.number() })

const drawingSchema = z.discriminatedUnion('shape', [
  z.object({ shape: z.enum(['line', 'box']), points: z.tuple([point, point]) }),
  z.object({
    shape: z.literal('text'),
    points: z.tuple([point]),
    text: z.string().min(1).max(LONGEST_DRAWN_TEXT),
  }),
])

export type Drawing = z.infer<typeof drawingSchema>

/** A note holds it as JSON. Undefined for a shape that this version does not know, which stays stored. */
export function readDrawing(stored: unknown): Drawing | undefined {
  return drawingSchema.safeParse(readJson(String(stored))).data
}

export const storedDrawingSchema = z.string().max(2000).refine(readDrawing, 'is not a line, a box or a text')
