import type { Amount, Rules, Terms } from '#shared/discipline/limits/rules.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { daySchema } from '#shared/platform/records/values.ts'
import { amountText } from '../../journal/figures/amountText.ts'
import { FieldReader } from '../../journal/entry/fieldReader.ts'
import { readAmount, type AmountDraft } from './AmountField.tsx'

function typed(amount: Amount | undefined): AmountDraft {
  if (!amount) return { text: '', unit: 'percent' }
  return { text: amount.unit === 'money' ? amountText(amount.value) : amount.value, unit: amount.unit }
}

/** The form's text. A rule that is left blank is not set. */
export function draftOf(rules: Terms & Partial<Rules>) {
  const { dailyLoss, maxLoss, minDays, bestDay } = rules
  return {
    preset: rules.preset ?? '',
    initialBalance: amountText(rules.initialBalance),
    startDay: rules.startDay ?? '',
    reset: rules.reset,
    breach: rules.breach,
    transfers: rules.transfers,
    dailyLoss: typed(dailyLoss?.amount),
    dailyFrom: dailyLoss?.from ?? 'balance',
    dailyOf: dailyLoss?.of ?? 'day',
    maxLoss: typed(maxLoss?.amount),
    maxKind: maxLoss?.trails ? 'trailing' : 'static',
    riskPerTrade: typed(rules.riskPerTrade),
    tradesPerDay: String(rules.tradesPerDay ?? ''),
    largestSize: rules.largestSize?.lots ?? '',
    sizeOf: rules.largestSize?.of ?? 'position',
    weekends: rules.flatOnWeekends ? 'flat' : 'hold',
    newsBefore: String(rules.newsWindow?.before ?? ''),
    newsAfter: String(rules.newsWindow?.after ?? ''),
    target: typed(rules.target),
    minDays: String(minDays?.count ?? ''),
    dayProfit: typed(minDays?.profit),
    dayProfitOf: minDays?.lessFloatingLoss ? 'lessFloating' : 'closed',
    bestDay: bestDay?.percent ?? '',
    bestDayOf: bestDay?.of ?? 'winningDays',
  }
}

export type RulesDraft = ReturnType<typeof draftOf>

export function readTerms(draft: RulesDraft): { terms?: Terms; errors: Record<string, string> } {
  const reader = new FieldReader('')
  const { errors } = reader
  const amount = (name: 'dailyLoss' | 'maxLoss' | 'riskPerTrade' | 'target' | 'dayProfit') =>
    readAmount(reader, name, draft[name])
  function count(name: 'tradesPerDay' | 'minDays'): number | undefined {
    const value = reader.number(name, draft[name], (text) => /^\s*(\d{1,3})\s*$/.exec(text)?.[1])
    if (errors[name]) errors[name] = 'A whole number from 1 to 999'
    return value === undefined ? undefined : Number(value)
  }
  function minutes(name: 'newsBefore' | 'newsAfter'): number {
    if (!/^\s*\d{0,3}\s*$/.test(draft[name])) errors[name] = 'A whole number up to 999'
    return Number(draft[name])
  }

  const [before, after] = [minutes('newsBefore'), minutes('newsAfter')]
  const [daily, most, days] = [amount('dailyLoss'), amount('maxLoss'), count('minDays')]
  const bestDay = readAmount(reader, 'bestDay', { text: draft.bestDay, unit: 'percent' })
  const lessFloatingLoss = draft.dayProfitOf === 'lessFloating' || undefined
  const lots = reader.quantity('largestSize', draft.largestSize)
  const set = {
    dailyLoss: daily && { amount: daily, from: draft.dailyFrom, of: draft.dailyOf },
    maxLoss: most && { amount: most, trails: draft.maxKind === 'trailing' },
    riskPerTrade: amount('riskPerTrade'),
    tradesPerDay: count('tradesPerDay'),
    largestSize: lots === undefined ? undefined : { lots, of: draft.sizeOf },
    flatOnWeekends: draft.weekends === 'flat' || undefined,
    newsWindow: before + after > 0 ? { before, after } : undefined,
    target: amount('target'),
    minDays: days === undefined ? undefined : { count: days, profit: amount('dayProfit'), lessFloatingLoss },
    bestDay: bestDay && { percent: bestDay.value, of: draft.bestDayOf },
  }
  if (Object.keys(errors).length > 0) return { errors }
  if (Object.values(set).every((rule) => rule === undefined))
    return { errors: { form: 'Fill in at least one rule, or choose a preset.' } }
  const { reset, breach, transfers } = draft
  return { errors, terms: { preset: draft.preset || undefined, reset, breach, transfers, ...set } }
}

export function readRules(draft: RulesDraft): { rules?: Rules; errors: Record<string, string> } {
  const reader = new FieldReader('')
  const initialBalance = reader.number('initialBalance', draft.initialBalance, readTypedAmount)
  if (initialBalance === undefined) reader.errors.initialBalance ??= 'Initial balance is required'
  if (draft.startDay && !daySchema.safeParse(draft.startDay).success)
    reader.errors.startDay = 'Please enter a valid date'
  const { terms, errors: own } = readTerms(draft)
  const errors = { ...own, ...reader.errors }
  if (!terms || !initialBalance || Object.keys(errors).length > 0) return { errors }
  return { errors, rules: { ...terms, initialBalance, startDay: draft.startDay || undefined } }
}
