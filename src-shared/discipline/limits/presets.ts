import { DEFAULT_CLOCK } from '../../platform/time/brokerClock.ts'
import type { Amount, Terms } from './rules.ts'

/** A firm's rules as they stood on a date. They fill in the form, and the account keeps its own copy. */
export interface Preset {
  id: string
  name: string
  /** The month. */
  asOf: string
  /** The figures that the firm's own pages did not confirm. */
  unverified: string
  rules: Terms
}

const percent = (value: number): Amount => ({ unit: 'percent', value: String(value) })
const daily = (value: number): Terms['dailyLoss'] => ({
  amount: percent(value),
  from: 'balance',
  of: 'initial',
})
const fixed = (value: number) => ({ amount: percent(value), trails: false })

const FTMO: Terms = { reset: { zone: 'Europe/Prague', shiftHours: 0 }, breach: 'below', transfers: 'payouts' }
// Where a firm does not say whether touching the floor is a breach, the stricter reading is taken.
const ON_SERVER_TIME: Terms = { reset: DEFAULT_CLOCK, breach: 'touch', transfers: 'payouts' }

const FTMO_TWO_STEP = { ...FTMO, dailyLoss: daily(5), maxLoss: fixed(10) }
const FTMO_DOUBTS = 'the static 10% maximum loss, and that there is no best-day rule'
const STELLAR = { ...ON_SERVER_TIME, dailyLoss: daily(5), maxLoss: fixed(10), minDays: { count: 5 } }
const SERVER_DOUBTS = 'whether there is a best-day rule, and whether touching a floor is a breach'
const STELLAR_DOUBTS = `the dates on which the server changes its clock, ${SERVER_DOUBTS}`
const HIGH_STAKES: Terms = {
  ...ON_SERVER_TIME,
  dailyLoss: { amount: percent(5), from: 'higher', of: 'day' },
  maxLoss: fixed(10),
  minDays: { count: 3, profit: percent(0.5), lessFloatingLoss: true },
}

function preset(id: string, name: string, unverified: string, rules: Terms): Preset {
  return { id, name, asOf: '2026-12', unverified, rules }
}

export const PRESETS = [
  preset('ftmo-2-step-1', 'FTMO 2-Step, phase 1', FTMO_DOUBTS, {
    ...FTMO_TWO_STEP,
    target: percent(10),
    minDays: { count: 4 },
  }),
  preset('ftmo-2-step-2', 'FTMO 2-Step, phase 2', FTMO_DOUBTS, {
    ...FTMO_TWO_STEP,
    target: percent(5),
    minDays: { count: 4 },
  }),
  preset('ftmo-2-step-funded', 'FTMO 2-Step, funded', FTMO_DOUBTS, FTMO_TWO_STEP),
  preset(
    'ftmo-1-step',
    'FTMO 1-Step',
    'what the best day is a share of, that the floor resets after a payout, and that there are no minimum days',
    {
      ...FTMO,
      dailyLoss: daily(3),
      maxLoss: { amount: percent(10), trails: true },
      target: percent(10),
      bestDay: { percent: '50', of: 'winningDays' },
    },
  ),
  preset('stellar-2-step-1', 'FundedNext Stellar 2-Step, phase 1', STELLAR_DOUBTS, {
    ...STELLAR,
    target: percent(8),
  }),
  preset('stellar-2-step-2', 'FundedNext Stellar 2-Step, phase 2', STELLAR_DOUBTS, {
    ...STELLAR,
    target: percent(5),
  }),
  preset('stellar-1-step', 'FundedNext Stellar 1-Step', `the target, ${STELLAR_DOUBTS}`, {
    ...ON_SERVER_TIME,
    dailyLoss: daily(3),
    maxLoss: fixed(6),
    target: percent(10),
    minDays: { count: 2 },
  }),
  preset('high-stakes-new-1', 'The5ers High Stakes New, phase 1', SERVER_DOUBTS, {
    ...HIGH_STAKES,
    target: percent(10),
  }),
  preset('high-stakes-1', 'The5ers High Stakes Classic, phase 1', SERVER_DOUBTS, {
    ...HIGH_STAKES,
    target: percent(8),
  }),
  preset('high-stakes-2', 'The5ers High Stakes, phase 2', SERVER_DOUBTS, {
    ...HIGH_STAKES,
    target: percent(5),
  }),
]

/** The presets of each firm's evaluation, in order. */
export const FIRM_PROGRAMMES = [
  { firm: 'FTMO', name: '2-Step', phases: ['ftmo-2-step-1', 'ftmo-2-step-2'] },
  { firm: 'FTMO', name: '1-Step', phases: ['ftmo-1-step'] },
  { firm: 'FundedNext', name: 'Stellar 2-Step', phases: ['stellar-2-step-1', 'stellar-2-step-2'] },
  { firm: 'FundedNext', name: 'Stellar 1-Step', phases: ['stellar-1-step'] },
  { firm: 'The5ers', name: 'High Stakes New', phases: ['high-stakes-new-1', 'high-stakes-2'] },
  { firm: 'The5ers', name: 'High Stakes Classic', phases: ['high-stakes-1', 'high-stakes-2'] },
]

/** Those phases, and then a funded one with the same loss limits and no objectives. */
export function phasesOf(presets: string[]): Terms[] {
  const phases = presets
    .flatMap((id) => PRESETS.filter((one) => one.id === id))
    .map(({ id, rules }) => ({ ...rules, preset: id }))
  const funded = phases.slice(-1).map(({ reset, breach, transfers, dailyLoss, maxLoss }) => ({
    reset,
    breach,
    transfers,
    dailyLoss,
    maxLoss,
  }))
  return [...phases, ...funded]
}

export function presetOf(id: string | undefined): Preset | undefined {
  return PRESETS.find((one) => one.id === id)
}
