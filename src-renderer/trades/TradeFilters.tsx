import { Button, Group, Paper, Select, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import type { TradeFilter } from '../../src-shared/api/filter.ts'

export type ListFilter = Pick<TradeFilter, 'symbol' | 'side' | 'result'>

interface ChoiceProps<Value extends string> {
  label: string
  all: string
  options: Value[]
  value: Value | undefined
  onChange(value: Value | undefined): void
}

function Choice<Value extends string>({ label, all, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <Select
      aria-label={label}
      w={160}
      data={[all, ...options]}
      value={value ?? all}
      onChange={(chosen) => onChange(options.find((option) => option === chosen))}
    />
  )
}

interface TradeFiltersProps {
  filter: ListFilter
  onChange(filter: ListFilter): void
  /** Given while anything narrows the list, the account and period above included. */
  onClear?: () => void
}

export function TradeFilters({ filter, onChange, onClear }: TradeFiltersProps) {
  return (
    <Paper component="section" aria-label="Filters" withBorder p="sm">
      <Group gap="sm">
        <TextInput
          aria-label="Symbol"
          placeholder="Search symbol"
          w={200}
          maxLength={100}
          leftSection={<IconSearch size={16} />}
          value={filter.symbol ?? ''}
          onChange={(event) => onChange({ ...filter, symbol: event.target.value || undefined })}
        />
        <Choice
          label="Direction"
          all="All directions"
          options={['LONG', 'SHORT']}
          value={filter.side}
          onChange={(side) => onChange({ ...filter, side })}
        />
        <Choice
          label="Result"
          all="All results"
          options={['WIN', 'LOSS', 'BREAKEVEN', 'PENDING']}
          value={filter.result}
          onChange={(result) => onChange({ ...filter, result })}
        />
        {onClear && (
          <Button variant="subtle" onClick={onClear}>
            Clear filters
          </Button>
        )}
      </Group>
    </Paper>
  )
}
