// A programme is one purchase from a prop firm: its phases, and the logins on which they were traded.
import { z } from 'zod'
import { currencySchema, positiveSchema, requiredText } from '../../platform/records/values.ts'
import type { Day } from '../../platform/time/days.ts'
import type { Ending } from '../limits/halt.ts'
import { kindUnder, percentSchema, termsSchema } from '../limits/rules.ts'
import type { LimitStatus } from '../limits/status.ts'

export const firmSchema = requiredText(60)
export const MOST_PHASES = 5

export const programmeSchema = z.object({
  name: requiredText(80),
  firm: firmSchema,
  size: positiveSchema,
  currency: currencySchema,
  phases: z
    .array(termsSchema)
    .min(1)
    .max(MOST_PHASES)
    .refine((phases) => phases.slice(0, -1).every(({ target }) => target), 'need a target, but for the last'),
  /** The trader's share of a payout. */
  split: percentSchema.optional(),
  /** From the first funded trade to the first payout, and from each to the next. */
  payoutDays: z.int().min(1).max(365).optional(),
})

export type ProgrammeTerms = z.infer<typeof programmeSchema>

export interface Login {
  /** As it was linked. `account` is the one that it is shown under, and is missing once that is deleted. */
  id: string
  account?: string
  name: string
  /** A place in `phases`. */
  phase: number
  ended?: Ending
}

export interface Programme extends ProgrammeTerms {
  id: string
  /** In the order in which they were linked. Only the last can be running. */
  logins: Login[]
  nextPayout?: Day
}

export function isFundedPhase({ phases }: Pick<Programme, 'phases'>, phase: number): boolean {
  const terms = phases[phase]
  return terms !== undefined && kindUnder(terms) === 'funded'
}

export function phaseName(programme: Pick<Programme, 'phases'>, phase: number): string {
  return isFundedPhase(programme, phase) ? 'Funded' : `Phase ${phase + 1}`
}

export function runningLogin({ logins }: Programme): Login | undefined {
  return logins.findLast(({ ended }) => !ended)
}

/** The phase that waits for a login: the one after a pass, and the first again after a failure. */
export function nextPhase(programme: Programme): number | undefined {
  const last = programme.logins.at(-1)
  if (runningLogin(programme)) return undefined
  const next = last?.ended?.outcome === 'passed' ? last.phase + 1 : 0
  return next < programme.phases.length ? next : undefined
}

/** An evaluation is passed with its last phase, and failed with any. */
export function evaluationsOf(programme: Programme): Ending[] {
  return programme.logins.flatMap(({ phase, ended }) => {
    if (!ended || isFundedPhase(programme, phase)) return []
    return ended.outcome === 'passed' && programme.phases[phase + 1]?.target ? [] : [ended]
  })
}

/** How a running phase looks to have ended. Firms pass a phase only once every position is closed. */
export function likelyOutcome(status: LimitStatus): Ending['outcome'] | undefined {
  const { halt, target, minDays, bestDay, funds, maxLoss } = status
  if (halt)
    return halt.isFinal && (halt.cause === 'dailyLoss' || halt.cause === 'maxLoss') ? 'failed' : undefined
  const isMet = target?.isMet && minDays?.isMet !== false && bestDay?.isMet !== false
  return isMet && funds.positions.length === 0 && !maxLoss?.isUnknown ? 'passed' : undefined
}
