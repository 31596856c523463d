import { Autocomplete, SimpleGrid } from '@mantine/core'
import type { SizingInputs } from '#shared/discipline/sizing/calls.ts'
import { specOf } from '#shared/sources/prices/pricing.ts'
import { KNOWN_SYMBOLS } from '#shared/journal/instruments/catalogue.ts'
import { priceKind } from '../../journal/entry/draft.ts'
import { AmountField } from '../limits/AmountField.tsx'
import { CurrencySelect } from '../../platform/ui/CurrencySelect.tsx'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { rateKey, riskOf, usualCommission, type OrderDraft, type OrderReading } from './orderDraft.ts'

interface OrderFieldsProps {
  draft: OrderDraft
  change(changes: Partial<OrderDraft>): void
  reading: OrderReading
  inputs: SizingInputs
}

/** The companion is opened to be typed in at once. */
const takeFocus = (box: HTMLInputElement | null) => {
  box?.focus()
  box?.select()
}

export function OrderFields({ draft, change, reading, inputs: { account, market } }: OrderFieldsProps) {
  const { errors, usualContract, asksRate } = reading
  const text = (name: 'entry' | 'stop' | 'target') => ({
    size: 'xs',
    value: draft[name],
    onChange: (typed: string) => change({ [name]: typed }),
    error: errors[name],
  })
  const keyed = (name: 'commissions' | 'contractSizes' | 'lotSteps' | 'rates', key: string) => ({
    size: 'xs',
    value: draft[name][key] ?? '',
    onChange: (typed: string) => change({ [name]: { ...draft[name], [key]: typed } }),
  })
  const kind = priceKind(draft.symbol)
  const spec = specOf(draft.symbol, market.symbols)
  return (
    <SimpleGrid spacing={8} verticalSpacing={6} style={{ gridTemplateColumns: '1.3fr 1fr 1fr' }}>
      <Autocomplete
        ref={takeFocus}
        size="xs"
        label="Symbol"
        name="symbol"
        maxLength={40}
        openOnFocus={false}
        limit={8}
        data={[...new Set([...market.symbols.map(({ symbol }) => symbol), ...KNOWN_SYMBOLS])]}
        value={draft.symbol}
        onChange={(symbol) => change({ symbol, adjusts: false, contractSizes: {}, contractCurrencies: {} })}
      />
      <NumberField kind={kind} label="Entry" {...text('entry')} />
      <NumberField kind={kind} label="Stop" {...text('stop')} />
      <AmountField
        size="xs"
        label="Risk"
        currency={market.currency}
        value={riskOf(draft, account)}
        onChange={(risk) => change({ risk, risks: { ...draft.risks, [account]: risk } })}
        error={errors.risk}
      />
      <NumberField
        kind="amount"
        label="Commission/lot"
        placeholder={usualCommission(draft.symbol, market) ?? 'In and out'}
        error={errors.commission}
        {...keyed('commissions', account)}
      />
      <NumberField kind={kind} label="Target" placeholder="Optional" {...text('target')} />
      {usualContract && (
        <>
          <NumberField
            kind="amount"
            label="Units in a lot"
            placeholder={usualContract.size}
            error={errors.contractSize}
            {...keyed('contractSizes', account)}
          />
          <CurrencySelect
            size="xs"
            label="Priced in"
            value={draft.contractCurrencies[account] || usualContract.currency}
            onChange={(code) =>
              change({ contractCurrencies: { ...draft.contractCurrencies, [account]: code } })
            }
          />
        </>
      )}
      {asksRate && (
        <NumberField
          kind="price"
          label={`${asksRate} rate`}
          error={errors.rate}
          {...keyed('rates', rateKey(asksRate))}
        />
      )}
      {((!spec && (usualContract || draft.lotSteps[account])) || errors.lotStep) && (
        <NumberField
          kind="size"
          label="Lot step"
          placeholder="0.01"
          error={errors.lotStep}
          {...keyed('lotSteps', account)}
        />
      )}
    </SimpleGrid>
  )
}
