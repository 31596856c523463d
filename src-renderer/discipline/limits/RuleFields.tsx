import { NativeSelect, SimpleGrid, TextInput, Title } from '@mantine/core'
import type { GetInputPropsReturnType } from '@mantine/form'
import type { ReactNode } from 'react'
import { ClockSelect } from '../../journal/accounts/ClockSelect.tsx'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { AmountField } from './AmountField.tsx'
import type { RulesDraft } from './rulesDraft.ts'

const CHOICES = {
  dailyFrom: { balance: 'Balance at the reset', higher: 'Higher of that and equity' },
  dailyOf: { day: "The day's start", initial: 'The initial balance' },
  maxKind: { static: 'Static', trailing: "Trailing, by day's end" },
  dayProfitOf: { closed: 'Closed profit', lessFloating: 'Closed, less floating loss' },
  bestDayOf: { winningDays: 'The winning days', totalProfit: 'Total profit' },
  sizeOf: { position: 'Each position', allOpen: 'All open positions' },
  weekends: { hold: 'Allowed', flat: 'Not allowed' },
  breach: { touch: 'Touching the floor', below: 'Going below the floor' },
  transfers: { neutral: 'Move the floor with them', payouts: "Are a firm's payouts" },
}

interface RuleFieldsProps {
  draft: RulesDraft
  field(name: keyof RulesDraft): GetInputPropsReturnType
  currency: string
  /** Fields that go first. */
  children?: ReactNode
}

export function RuleFields({ draft, field, currency, children }: RuleFieldsProps) {
  const choice = (name: keyof typeof CHOICES) => ({
    data: Object.entries(CHOICES[name]).map(([value, label]) => ({ value, label })),
    ...field(name),
  })
  const optional = { currency, placeholder: 'None' }
  const hasDaily = draft.dailyLoss.text.trim() !== ''
  const grid = { cols: { base: 2, sm: 3 }, verticalSpacing: 'xs' }
  return (
    <>
      <SimpleGrid {...grid}>
        {children}
        <ClockSelect label="Day resets at midnight in" description={null} {...field('reset')} />
      </SimpleGrid>
      <Title order={3}>Limits</Title>
      <SimpleGrid {...grid}>
        <AmountField label="Daily loss" {...optional} {...field('dailyLoss')} />
        <NativeSelect label="Measured from" disabled={!hasDaily} {...choice('dailyFrom')} />
        <NativeSelect
          label="Percentage of"
          disabled={!hasDaily || draft.dailyLoss.unit === 'money'}
          {...choice('dailyOf')}
        />
        <AmountField label="Maximum loss" {...optional} {...field('maxLoss')} />
        <NativeSelect label="Its floor is" disabled={!draft.maxLoss.text.trim()} {...choice('maxKind')} />
        <NativeSelect label="Deposits and withdrawals" {...choice('transfers')} />
        <AmountField label="Risk per trade" {...optional} {...field('riskPerTrade')} />
        <TextInput label="Trades a day" inputMode="numeric" placeholder="None" {...field('tradesPerDay')} />
        <NativeSelect label="A breach is" {...choice('breach')} />
        <NumberField kind="size" label="Largest size (lots)" placeholder="None" {...field('largestSize')} />
        <NativeSelect label="That size is for" disabled={!draft.largestSize.trim()} {...choice('sizeOf')} />
        <NativeSelect label="Holding over a weekend" {...choice('weekends')} />
        <TextInput
          label="Minutes before high-impact news"
          inputMode="numeric"
          placeholder="None"
          {...field('newsBefore')}
        />
        <TextInput label="Minutes after it" inputMode="numeric" placeholder="None" {...field('newsAfter')} />
      </SimpleGrid>
      <Title order={3}>Objectives</Title>
      <SimpleGrid {...grid}>
        <AmountField label="Profit target" {...optional} {...field('target')} />
        <TextInput label="Minimum days" inputMode="numeric" placeholder="None" {...field('minDays')} />
        <AmountField
          label="Profit for a day to count"
          currency={currency}
          placeholder="Any trade opened"
          disabled={!draft.minDays.trim()}
          {...field('dayProfit')}
        />
        <NativeSelect
          label="A day's profit is"
          disabled={!draft.minDays.trim() || !draft.dayProfit.text.trim()}
          {...choice('dayProfitOf')}
        />
        <NumberField kind="size" label="Best day at most (%)" placeholder="None" {...field('bestDay')} />
        <NativeSelect label="As a share of" disabled={!draft.bestDay.trim()} {...choice('bestDayOf')} />
      </SimpleGrid>
    </>
  )
}
