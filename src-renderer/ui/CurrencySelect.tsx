import { Select, type SelectProps } from '@mantine/core'
import { FOREX_CURRENCIES } from '../../src-shared/money/currency.ts'

interface CurrencySelectProps extends Omit<SelectProps, 'value' | 'onChange'> {
  value: string
  onChange(currency: string): void
}

/** USC is the cent of cent accounts. */
const OTHERS = ['USC', 'USDT', 'BTC', 'CNY', 'KES', 'PHP', 'PKR', 'VND']

export function CurrencySelect({ value, onChange, ...select }: CurrencySelectProps) {
  const data = [...new Set(['USD', ...FOREX_CURRENCIES, ...OTHERS, value])]
  return (
    <Select
      searchable
      autoSelectOnBlur
      data={data}
      value={value}
      onChange={(currency) => currency && onChange(currency)}
      {...select}
    />
  )
}
