import { shareOf, type Entry } from '#shared/discipline/programmes/ledger.ts'
import type { Programme } from '#shared/discipline/programmes/programme.ts'
import { currencyPlaces } from '#shared/platform/money/currency.ts'
import { decimalPlaces, type Decimal } from '#shared/platform/money/decimal.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import type { Day } from '#shared/platform/time/days.ts'
import { amountText } from '../../journal/figures/amountText.ts'
import { FieldReader } from '../../journal/entry/fieldReader.ts'
import { readAmount } from '../limits/AmountField.tsx'

export function readMoney(
  reader: FieldReader,
  name: string,
  text: string,
  currency: string,
): Decimal | undefined {
  const amount = reader.number(name, text, readTypedAmount)
  if (amount && decimalPlaces(amount) > currencyPlaces(currency))
    reader.errors[name] = `Too many decimals for ${currency}`
  return amount
}

export function entryDraftOf(entry: Partial<Entry>, today: Day) {
  const { gross, split, amount, currency = 'USD' } = entry
  const isWorkedOut = gross && split && amount && Number(shareOf(gross, split, currency)) === Number(amount)
  return {
    kind: entry.kind ?? 'fee',
    programme: entry.programme ?? '',
    firm: entry.firm ?? '',
    day: (entry.day ?? today) as Day | null,
    currency,
    gross: amountText(gross),
    split: split ?? '',
    amount: isWorkedOut ? '' : amountText(amount),
    note: entry.note ?? '',
    withdraws: true,
  }
}

type EntryDraft = ReturnType<typeof entryDraftOf>

/** `share` is what a payout's split gives. It is what was received, unless that is typed. */
export function readEntry(
  draft: EntryDraft,
  programmes: Programme[],
): { entry?: Entry; share?: Decimal; errors: Record<string, string> } {
  const reader = new FieldReader('')
  const { errors } = reader
  const { kind, day, currency } = draft
  const programme = programmes.find(({ id }) => id === draft.programme)
  const firm = programme?.firm ?? draft.firm.trim()
  if (!firm) errors.firm = 'Firm is required'
  if (!day) errors.day = 'Please enter a valid date'
  const isPayout = kind === 'payout'
  const gross = isPayout ? reader.number('gross', draft.gross, readTypedAmount) : undefined
  const split = isPayout
    ? readAmount(reader, 'split', { text: draft.split, unit: 'percent' })?.value
    : undefined
  const share = gross && split && shareOf(gross, split, currency)
  const amount = readMoney(reader, 'amount', draft.amount, currency) ?? share
  if (!amount) errors.amount ??= gross ? 'Give your share, or what you received' : 'Amount is required'
  if (!amount || !day || Object.keys(errors).length > 0) return { errors, share }
  const note = draft.note.trim() || undefined
  return {
    errors,
    share,
    entry: { kind, day, amount, currency, firm, programme: programme?.id, gross, split, note },
  }
}
