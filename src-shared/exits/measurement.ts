// What bars showed of a trade, as a field of its record. It is in prices and lots, so that money and R follow
// later changes of profit or risk on any computer, and it names what it was made from, so that it cannot go stale.
import { z } from 'zod'
import { readValues } from '../records/read.ts'
import { compareText, type JournalRecord } from '../records/record.ts'
import type { Course } from './course.ts'

/** A version that measures in another way takes another field, or the two would overwrite each other. */
export const EXITS_FIELD = 'facts.exits'

const extremeSchema = z.object({ gain: z.number(), at: z.number(), price: z.number() })

const measurementSchema = z.object({
  basis: z.string(),
  bars: z.number(),
  /** A short's bars gave no spread. */
  bidOnly: z.boolean(),
  worst: extremeSchema,
  best: extremeSchema,
  alone: z
    .object({
      stop: z.number(),
      target: z.number(),
      by: z.enum(['stop', 'target', 'neither']),
      at: z.number(),
      price: z.number(),
    })
    .optional(),
})

export type Measurement = z.infer<typeof measurementSchema>

export function basisOf({ direction, entry, closings }: Course): string {
  return [direction, ...[entry, ...closings].map(({ at, lots, price }) => `${at} ${lots} ${price}`)].join()
}

/** Above zero where `a` was made from more than `b`. */
export function compareWorth(a: Measurement, b: Measurement): number {
  return Number(!!a.alone) - Number(!!b.alone) || Number(b.bidOnly) - Number(a.bidOnly) || a.bars - b.bars
}

export function textOf(measurement: Measurement): string {
  return JSON.stringify(measurementSchema.parse(measurement))
}

/** What still holds of the stored measurements. Where computers wrote at once, each picks the same one. */
export function heldMeasurement(records: readonly JournalRecord[], course: Course): Measurement | undefined {
  const { bracket } = course
  const basis = basisOf(course)
  return readValues(records, EXITS_FIELD, measurementSchema)
    .filter((held) => held.basis === basis)
    .map(({ alone, ...held }): Measurement => {
      return alone?.stop === bracket?.stop && alone?.target === bracket?.target ? { ...held, alone } : held
    })
    .sort((a, b) => compareWorth(b, a) || compareText(textOf(a), textOf(b)))[0]
}
