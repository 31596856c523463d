import { z } from 'zod'
import type { Reflection, Run } from '../../../src-shared/api/challenge.ts'
import { progressOf } from '../../../src-shared/challenge/progress.ts'
import { PROMPTS } from '../../../src-shared/challenge/prompts.ts'
import { readRivals, readText, readValue, readValues } from '../../../src-shared/records/read.ts'
import { allHeads, type JournalRecord } from '../../../src-shared/records/record.ts'
import { textSchema } from '../../../src-shared/records/values.ts'
import { dayOf, type Day } from '../../../src-shared/time/days.ts'
import type { Journal } from '../storage/journal.ts'

/** Day 7 of the first run is `1.7` on every device. */
export function reflectionId(run: number, day: number): string {
  return `${run}.${day}`
}

export function placeOf(id: string): { run: number; day: number } {
  const [run = 0, day = 0] = id.split('.').map(Number)
  return { run, day }
}

function readReflection(record: JournalRecord, zone: string): Reflection | undefined {
  const { day } = placeOf(record.id)
  const usualPrompt = PROMPTS[day - 1]
  const times = readValues([record], 'doneAt', z.number().min(0).max(1e14))
  if (!usualPrompt || times.length === 0) return undefined
  return {
    day,
    prompt: readValue(record, 'prompt', textSchema) ?? usualPrompt,
    response: readText(record, 'response'),
    mood: readValue(record, 'mood', textSchema),
    doneOn: dayOf(zone, Math.min(...times)),
    rivals: readRivals(record, ['response', 'mood']),
    seen: allHeads(record),
  }
}

/** Newest first. The first run needs no record: it is there from the start. */
export function readRuns({ records }: Journal, zone: string): [Run, ...Run[]] {
  const byRun = Map.groupBy(records.all('reflection'), ({ id }) => placeOf(id).run)
  function run(number: number): Run {
    const reflections = (byRun.get(number) ?? []).flatMap((record) => readReflection(record, zone) ?? [])
    reflections.sort((a, b) => a.day - b.day)
    return { number, reflections, ...progressOf(reflections.map(({ day }) => day)) }
  }
  const numbers = new Set([1, ...byRun.keys(), ...records.all('challenge').map(({ id }) => Number(id))])
  const [latest = 1, ...earlier] = [...numbers].filter((number) => number >= 1).sort((a, b) => b - a)
  return [run(latest), ...earlier.map(run)]
}

/** The calendar days with a reflection. A streak carries on from one run into the next. */
export function reflectionDates(runs: readonly Run[]): Set<Day> {
  return new Set(runs.flatMap((run) => run.reflections.map(({ doneOn }) => doneOn)))
}
