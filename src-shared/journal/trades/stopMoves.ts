import { z } from 'zod'
import { readUnder } from '../../platform/records/read.ts'
import { compareText, type JournalRecord } from '../../platform/records/record.ts'
import { decimalSchema, timeSchema } from '../../platform/records/values.ts'

/** A trade has one field for each move, named by its time, so that two computers' sightings add up. */
export const STOP_PREFIX = 'facts.stop:'

/** With no `stop`, it was taken off. */
const stopMoveSchema = z.object({ time: timeSchema, stop: decimalSchema.optional() })
export type StopMove = z.infer<typeof stopMoveSchema>

/** Each stop that the exporter saw on a position, oldest first. The first is the first stop seen. */
export function stopMovesOf(records: readonly JournalRecord[]): StopMove[] {
  return readUnder(records, STOP_PREFIX, stopMoveSchema)
    .map(([, move]) => move)
    .sort((a, b) => compareText(a.time, b.time))
    .filter((move, index, all) => move.stop !== all[index - 1]?.stop)
}
