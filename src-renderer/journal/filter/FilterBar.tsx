import { Button, Group, Paper, Select, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import type { ChangeEvent, ReactNode } from 'react'
import { askedOf, containing, where, without, type TradeFilter } from '#shared/journal/query/filter.ts'
import { useAnswer } from '../../platform/api/queries.ts'

interface ChoiceProps {
  label: string
  all: string
  options: string[]
  value: string | undefined
  onChange(value: string | undefined): void
}

function Choice({ label, all, options, value, onChange }: ChoiceProps) {
  return (
    <Select
      aria-label={label}
      w={140}
      comboboxProps={{ width: 220, position: 'bottom-start' }}
      data={[{ value: '', label: all }, ...new Set(value ? [...options, value] : options)]}
      value={value ?? ''}
      onChange={(chosen) => onChange(options.find((option) => option === chosen))}
    />
  )
}

interface TradeFiltersProps {
  filter: TradeFilter
  onChange(filter: TradeFilter): void
  /** Given while anything narrows the list, the account and period above included. */
  onClear?: () => void
  className?: string
  /** Stands at the end, in place of the result and the search of notes, which would bias an analysis. */
  switches?: ReactNode
}

export function TradeFilters({ filter, onChange, onClear, className, switches }: TradeFiltersProps) {
  const { setup = [], tag = [] } = useAnswer('notes.labels', {}).data ?? {}
  const choiceOf = (field: string) => ({
    value: askedOf(filter, field),
    onChange: (value?: string) => onChange([...without(filter, field), ...where({ [field]: value })]),
  })
  const textOf = (field: string) => ({
    value: askedOf(filter, field) ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      onChange([...without(filter, field), ...containing(field, target.value)]),
  })
  return (
    <Paper component="section" aria-label="Filters" withBorder p="sm" className={className}>
      <Group gap="sm">
        <TextInput
          aria-label="Symbol"
          placeholder="Search symbol"
          w={160}
          maxLength={100}
          leftSection={<IconSearch size={16} />}
          {...textOf('symbol')}
        />
        <Choice label="Direction" all="All directions" options={['LONG', 'SHORT']} {...choiceOf('side')} />
        {!switches && (
          <Choice
            label="Result"
            all="All results"
            options={['WIN', 'LOSS', 'BREAKEVEN', 'PENDING']}
            {...choiceOf('result')}
          />
        )}
        {(setup.length > 0 || askedOf(filter, 'setup')) && (
          <Choice label="Setup" all="All setups" options={setup} {...choiceOf('setup')} />
        )}
        {(tag.length > 0 || askedOf(filter, 'tags')) && (
          <Choice label="Tag" all="All tags" options={tag} {...choiceOf('tags')} />
        )}
        {!switches && (
          <TextInput
            aria-label="Notes"
            placeholder="Search notes"
            flex={1}
            miw={140}
            maw={260}
            maxLength={200}
            leftSection={<IconSearch size={16} />}
            {...textOf('notes')}
          />
        )}
        {onClear && (
          <Button variant="subtle" onClick={onClear}>
            Clear filters
          </Button>
        )}
        {switches}
      </Group>
    </Paper>
  )
}
