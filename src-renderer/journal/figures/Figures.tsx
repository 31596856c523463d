import { Text } from '@mantine/core'
import { formatIn, formatR, type Unit } from '#shared/journal/columns/unit.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import type { Result } from '#shared/journal/trades/facts.ts'
import { counted } from '#shared/platform/text/words.ts'
import { Tint } from '../../platform/ui/Tint.tsx'

/** Red and green are for results alone, and always come with a sign. */
export function Signed({ text }: { text: string }) {
  const tone = text.startsWith('+') ? 'gain' : text.startsWith('-') ? 'loss' : undefined
  return (
    <span className="figure" data-tone={tone}>
      {text}
    </span>
  )
}

export function Unknown() {
  return (
    <Text span inherit c="dimmed">
      –
    </Text>
  )
}

export function Pnl({ amount, currency }: { amount: Decimal | number | undefined; currency: string }) {
  return amount === undefined ? (
    <Unknown />
  ) : (
    <Signed text={formatMoney(amount, currency, { signed: true })} />
  )
}

export function Amount({ unit, value }: { unit: Unit; value: Decimal | number | null }) {
  return value === null ? <Unknown /> : <Signed text={formatIn(unit, value)} />
}

/** One line for each currency. */
export function Nets({ nets }: { nets: { currency: string; net: Decimal }[] }) {
  if (nets.length === 0) return <Unknown />
  return nets.map(({ currency, net }) => (
    <div key={currency}>
      <Pnl amount={net} currency={currency} />
    </div>
  ))
}

export function Percent({ value }: { value: number | null }) {
  return value === null ? <Unknown /> : `${value.toFixed(1)}%`
}

/** Pips or a percentage, with the same digits wherever it stands. */
export function Change({ value, digits, unit = '' }: { value: unknown; digits: number; unit?: string }) {
  if (typeof value !== 'number') return <Unknown />
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  return <Signed text={value.toLocaleString('en-US', { ...places, signDisplay: 'exceptZero' }) + unit} />
}

export const ASSUMED = {
  lastStop: 'Assumed from the last stop',
  usualRisk: "Assumed from the account's usual risk",
}

/** Where one trade's risk was assumed from or, for a figure of many, how many of them have an assumed one. */
type Assumed = keyof typeof ASSUMED | number | undefined

export function AssumedMark({ assumed }: { assumed: Assumed }) {
  if (!assumed) return null
  const text =
    typeof assumed === 'number' ? `R is assumed for ${counted(assumed, 'trade')}` : ASSUMED[assumed]
  return (
    <Text component="abbr" inherit c="dimmed" td="none" mr={3} title={text}>
      ≈
    </Text>
  )
}

export function RMultiple({ r, assumed }: { r: number | null | undefined; assumed?: Assumed }) {
  if (r === undefined || r === null) return <Unknown />
  return (
    <>
      <AssumedMark assumed={assumed} />
      <Signed text={formatR(r)} />
    </>
  )
}

const RESULT_COLORS = {
  WIN: 'var(--gain)',
  LOSS: 'var(--loss)',
  BREAKEVEN: 'var(--mantine-color-dimmed)',
  PENDING: 'var(--accent)',
}

export function ResultBadge({ result, short }: { result: Result; short?: boolean }) {
  return (
    <Tint color={RESULT_COLORS[result]} size="sm" radius="sm" tt="uppercase">
      {short && result === 'BREAKEVEN' ? 'BE' : result}
    </Tint>
  )
}
