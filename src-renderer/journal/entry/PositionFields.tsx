import { Autocomplete, Input, SegmentedControl, SimpleGrid, TextInput } from '@mantine/core'
import { KNOWN_SYMBOLS } from '#shared/journal/instruments/catalogue.ts'
import { contractOf } from '#shared/journal/instruments/symbols.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import type { Side } from '#shared/journal/trades/facts.ts'
import { Caution } from '../../platform/ui/Caution.tsx'
import { CurrencySelect } from '../../platform/ui/CurrencySelect.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { priceKind, withoutRates, type TradeDraft } from './draft.ts'
import { amountText } from '../figures/amountText.ts'
import type { Reading } from './readDraft.ts'

export interface FieldsProps {
  draft: TradeDraft
  change(changes: Partial<TradeDraft>): void
  reading: Reading
  currency: string
}

const SIDES: Side[] = ['LONG', 'SHORT']

export function RiskField({
  draft,
  change,
  reading,
  currency,
  ...input
}: FieldsProps & { required?: boolean; placeholder?: string }) {
  const { riskAtStop, notes, errors } = reading
  const suggestion = riskAtStop !== undefined && riskAtStop !== notes.risk && (
    <TextButton onClick={() => change({ risk: amountText(riskAtStop) })}>
      Use {formatMoney(riskAtStop, currency)}, the loss at the stop
    </TextButton>
  )
  return (
    <NumberField
      kind="amount"
      label={`Risk Amount (${currency})`}
      value={draft.risk}
      onChange={(risk) => change({ risk })}
      error={errors.risk}
      description={suggestion}
      {...input}
    />
  )
}

/** `isNew` marks the risk as required, and the opening time as now by default. */
export function PositionFields({ isNew, ...props }: FieldsProps & { isNew?: boolean }) {
  const { draft, change, reading, currency } = props
  const { errors, contract, stopWarning, targetWarning } = reading
  const number = (field: 'entry' | 'stop' | 'target' | 'lots' | 'contractSize') => ({
    value: draft[field],
    onChange: (text: string) => change({ [field]: text }),
    error: errors[field],
  })
  const asksContract = draft.symbol.trim() !== '' && (!contract || draft.contractSize !== '')
  const setSymbol = (symbol: string) => {
    // A contract typed for an unknown symbol outlives a slip in its spelling, but never passes to or from a known one.
    const known = contractOf(symbol, {}) ?? contractOf(draft.symbol, {})
    change({ symbol, ...withoutRates(draft), ...(known && { contractSize: '', contractCurrency: '' }) })
  }
  return (
    <SimpleGrid cols={{ base: 2, xs: 3 }} verticalSpacing="sm">
      <Autocomplete
        label="Symbol"
        placeholder="Any symbol"
        required
        maxLength={40}
        data={KNOWN_SYMBOLS}
        value={draft.symbol}
        onChange={setSymbol}
        spellCheck={false}
        selectFirstOptionOnChange
        openOnFocus={false}
        name="symbol"
        data-autofocus
      />
      <Input.Wrapper label="Direction" labelElement="div">
        <SegmentedControl
          fullWidth
          aria-label="Direction"
          data={SIDES}
          value={draft.side}
          onChange={(side) => change({ side })}
        />
      </Input.Wrapper>
      <NumberField kind="size" label="Position Size (lots)" required {...number('lots')} />
      <NumberField kind={priceKind(draft.symbol)} label="Entry Price" required {...number('entry')} />
      <NumberField
        kind={priceKind(draft.symbol)}
        label="Stop Loss"
        description={stopWarning && <Caution>{stopWarning}</Caution>}
        {...number('stop')}
      />
      <NumberField
        kind={priceKind(draft.symbol)}
        label="Take Profit"
        description={targetWarning && <Caution>{targetWarning}</Caution>}
        {...number('target')}
      />
      <RiskField {...props} required={isNew} />
      <TextInput
        type="datetime-local"
        label="Opened"
        step={isNew ? 60 : 1}
        description={isNew && draft.openedAt === '' ? 'Now, if left empty' : undefined}
        value={draft.openedAt}
        onChange={(event) => change({ openedAt: event.target.value })}
        error={errors.openedAt}
      />
      {asksContract && (
        <SimpleGrid cols={2} spacing="xs">
          <NumberField
            kind="amount"
            label="Contract size"
            description="Units in one lot"
            {...number('contractSize')}
          />
          <CurrencySelect
            label="Priced in"
            value={draft.contractCurrency || currency}
            onChange={(contractCurrency) => change({ contractCurrency })}
          />
        </SimpleGrid>
      )}
    </SimpleGrid>
  )
}
