import { FIRM_PROGRAMMES, phasesOf } from '#shared/discipline/limits/presets.ts'
import type { Terms } from '#shared/discipline/limits/rules.ts'
import type { Entry } from '#shared/discipline/programmes/ledger.ts'
import type { ProgrammeTerms } from '#shared/discipline/programmes/programme.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { DEFAULT_CLOCK } from '#shared/platform/time/brokerClock.ts'
import type { Day } from '#shared/platform/time/days.ts'
import { amountText } from '../../journal/figures/amountText.ts'
import { FieldReader } from '../../journal/entry/fieldReader.ts'
import { readAmount } from '../limits/AmountField.tsx'
import { draftOf, readTerms } from '../limits/rulesDraft.ts'
import { readMoney } from './entryDraft.ts'

const NO_RULES: Terms = { reset: DEFAULT_CLOCK, breach: 'touch', transfers: 'payouts' }
const blankPhase = () => ({ ...draftOf(NO_RULES), dailyOf: 'initial' as const })

export function programmeDraftOf(terms: ProgrammeTerms | undefined, today: Day) {
  return {
    template: '',
    name: terms?.name ?? '',
    firm: terms?.firm ?? '',
    size: amountText(terms?.size),
    currency: terms?.currency ?? 'USD',
    split: terms?.split ?? '',
    payoutDays: String(terms?.payoutDays ?? ''),
    phases: terms?.phases.map(draftOf) ?? [blankPhase(), blankPhase()],
    fee: '',
    feeCurrency: 'USD',
    feeDay: today as Day | null,
  }
}

export type ProgrammeDraft = ReturnType<typeof programmeDraftOf>

export const TEMPLATES = FIRM_PROGRAMMES.map((one) => ({ ...one, label: `${one.firm} ${one.name}` }))

export function fromTemplate(template: string): Partial<ProgrammeDraft> {
  const chosen = TEMPLATES.find(({ label }) => label === template)
  return { template, ...(chosen && { firm: chosen.firm, phases: phasesOf(chosen.phases).map(draftOf) }) }
}

/** `FTMO 2-Step 100K`. */
export function usualName({ template, firm, size }: ProgrammeDraft): string {
  const amount = readTypedAmount(size)
  const short =
    amount && Number(amount).toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1 })
  return [template.startsWith(firm) && template ? template : firm.trim(), short].filter(Boolean).join(' ')
}

/** A phase's errors are named `phases.0.target`. */
export function readProgramme(draft: ProgrammeDraft): {
  terms?: ProgrammeTerms
  fee?: Entry
  errors: Record<string, string>
} {
  const reader = new FieldReader('')
  const { errors } = reader
  const [firm, { currency, feeCurrency, feeDay: day }] = [draft.firm.trim(), draft]
  if (!firm) errors.firm = 'Firm is required'
  const size = reader.number('size', draft.size, readTypedAmount)
  if (!size) errors.size ??= 'Size is required'
  const split = readAmount(reader, 'split', { text: draft.split, unit: 'percent' })?.value
  const payoutDays = draft.payoutDays.trim() ? Number(draft.payoutDays) : undefined
  if (payoutDays !== undefined && !(Number.isInteger(payoutDays) && payoutDays >= 1 && payoutDays <= 365))
    errors.payoutDays = 'A whole number from 1 to 365'
  const amount = readMoney(reader, 'fee', draft.fee, feeCurrency)
  if (amount && !day) errors.feeDay = 'Please enter a valid date'

  const phases = draft.phases.flatMap((phase, index) => {
    const { terms, errors: own } = readTerms(phase)
    if (own.form) errors[`phases.${index}.maxLoss`] = own.form
    else for (const [name, error] of Object.entries(own)) errors[`phases.${index}.${name}`] = error
    if (!phase.target.text.trim() && index < draft.phases.length - 1)
      errors[`phases.${index}.target`] = 'Only the last, funded phase has no target'
    return terms ?? []
  })
  if (!size || Object.keys(errors).length > 0) return { errors }
  return {
    errors,
    terms: { name: draft.name.trim() || usualName(draft), firm, size, currency, phases, split, payoutDays },
    fee: amount && day ? { kind: 'fee', day, amount, currency: feeCurrency, firm } : undefined,
  }
}
