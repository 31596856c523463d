// A filter is a list of conditions that a trade must all meet. The functions that make one return lists, to spread.
import { z } from 'zod'
import { NAMED_PERIODS, type Period } from '../../platform/time/periods.ts'
import { kindOfUnit, marketIn, UNIT_KINDS, type Unit } from '../columns/unit.ts'
import { countSchema } from './count.ts'

const field = z.string().max(100)
const plain = z.union([z.string(), z.number(), z.boolean()])
const days = z.object({ from: z.iso.date().optional(), to: z.iso.date().optional() })

const conditionSchema = z.discriminatedUnion('op', [
  /** A value is an object only where it is a trading rule. */
  z.object({ field, op: z.enum(['anyOf', 'noneOf']), value: z.array(plain.or(z.record(field, plain))) }),
  z.object({ field, op: z.enum(['atLeast', 'atMost', 'above', 'below']), value: z.number() }),
  z.object({ field, op: z.enum(['contains', 'lacks']), value: z.string().max(200) }),
  z.object({ field, op: z.literal('isEmpty'), value: z.boolean() }),
  z.object({ field, op: z.literal('during'), value: z.enum(NAMED_PERIODS).or(days) }),
  z.object({ field: z.literal('closed'), op: z.literal('latest'), value: z.int().min(1) }),
])

export const filterSchema = z.array(conditionSchema).max(100).default([])

export const querySchema = z.object({
  filter: filterSchema,
  /** Fields, each with a step if it needs one: `setup`, `lots:bands`, `date:quarter`. */
  by: z.array(field).max(2).default([]),
  unit: z.enum(UNIT_KINDS).default('money'),
  count: countSchema,
})

export type Query = z.infer<typeof querySchema>
export type Condition = z.infer<typeof conditionSchema>
export type TradeFilter = Condition[]
export type Wanted = Extract<Condition, { op: 'anyOf' | 'noneOf' }>['value'][number]

export const CLOSED: TradeFilter = [{ field: 'closed', op: 'isEmpty', value: false }]
export const WITH_BACKTESTS: TradeFilter = [{ field: 'backtest', op: 'anyOf', value: [false, true] }]

/** `where({ side: 'LONG' })`. A field that is undefined adds no condition. */
export function where(values: Record<string, Wanted | undefined>): TradeFilter {
  return Object.entries(values).flatMap(([field, value]) =>
    value === undefined ? [] : { field, op: 'anyOf', value: [value] },
  )
}

export function containing(field: string, text: string | undefined): TradeFilter {
  return text ? [{ field, op: 'contains', value: text }] : []
}

export function during(period: Period = 'all', field = 'date'): TradeFilter {
  return period === 'all' ? [] : [{ field, op: 'during', value: period }]
}

/** Whether a filter says which accounts it is about, by name, kind or group. */
export function choosesAccounts(filter: TradeFilter): boolean {
  return filter.some(
    ({ field, op }) => op === 'anyOf' && ['account', 'accountKind', 'accountGroup'].includes(field),
  )
}

export function inAccounts(accounts: { id: string }[]): TradeFilter {
  return [{ field: 'account', op: 'anyOf', value: accounts.map(({ id }) => id) }]
}

export function inScope(account: string | undefined, period?: Period): TradeFilter {
  return [...where({ account }), ...during(period)]
}

/** The trades that figures in `unit` cover: those in its currency or its market, or else all. */
export function inUnit(filter: TradeFilter, unit: Unit): TradeFilter {
  const kind = kindOfUnit(unit)
  if (kind === 'money') return [...filter, ...where({ currency: unit })]
  return kind === 'pips' ? [...filter, ...where({ market: marketIn(unit) })] : filter
}

export function without(filter: TradeFilter, field: string): TradeFilter {
  return filter.filter((condition) => condition.field !== field)
}

/** The one value or text that a filter asks of a field. */
export function askedOf(filter: TradeFilter, field: string): string | undefined {
  const found = filter.find((condition) => condition.field === field)
  if (found?.op === 'contains') return found.value
  return found?.op === 'anyOf' && found.value.length === 1 ? String(found.value[0]) : undefined
}
