import { z } from 'zod'
import { MOODS, type Progress } from '../challenge/progress.ts'
import { longTextSchema } from '../notes/fields.ts'
import type { Day } from '../time/days.ts'
import { takes } from './call.ts'

export interface Reflection {
  day: number
  prompt: string
  /** Versions written on two devices at once stand one after the other. */
  response: string
  mood?: string
  /** The calendar day on which it was first saved. */
  doneOn: Day
  /** What two devices wrote at once, until a save settles it. */
  rivals?: { response?: string[]; mood?: string[] }
  seen: string[]
}

/** One go through the 30 days. They are numbered from 1. */
export interface Run extends Progress {
  number: number
  reflections: Reflection[]
}

export interface Challenge {
  current: Run
  /** Newest first. */
  earlier: Run[]
  streak: number
  doneToday: boolean
}

export const challengeCalls = {
  'challenge.get': takes(z.object({})).gives<Challenge>(),
  'challenge.save': takes(
    z.object({
      run: z.int().min(1),
      day: z.int(),
      response: longTextSchema.refine((text) => text.trim() !== '', 'is required'),
      mood: z.enum(MOODS).nullish(),
      seen: z.array(z.string()).default([]),
    }),
  ).gives<null>(),
  'challenge.beginAgain': takes(z.object({})).gives<null>(),
}
