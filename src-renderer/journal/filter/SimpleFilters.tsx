// The everyday filters, which are always in view.
import { Select, TextInput, type TextInputProps } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { useState } from 'react'
import { RESULTS } from '#shared/journal/columns/tradeColumns.ts'
import { containing, where, without, type TradeFilter } from '#shared/journal/query/filter.ts'
import { useAnswer } from '../../platform/api/queries.ts'

const TYPING_PAUSE = 120

export interface FilterProps {
  filter: TradeFilter
  onChange(filter: TradeFilter): void
}

const CHOICES = {
  side: { label: 'Direction', all: 'All directions' },
  result: { label: 'Result', all: 'All results' },
  setup: { label: 'Setup', all: 'All setups' },
  tags: { label: 'Tag', all: 'All tags' },
}

/** The value that a field's list shows, if the filter asks no more of the field than that. */
function onlyValue(filter: TradeFilter, id: string): string | undefined {
  const [first, second] = filter.filter(({ field }) => field === id)
  const [value, another] = first?.op === 'anyOf' && !second ? first.value : []
  return typeof value === 'string' && value !== '' && another === undefined ? value : undefined
}

const searchOf = (filter: TradeFilter, id: string) =>
  filter.find((one) => one.field === id && one.op === 'contains')

function Choice({
  id,
  options,
  filter,
  onChange,
}: FilterProps & { id: keyof typeof CHOICES; options: readonly string[] }) {
  const { label, all } = CHOICES[id]
  const value = onlyValue(filter, id)
  const isAsked = filter.some(({ field }) => field === id)
  if (options.length === 0 && !value) return null
  return (
    <Select
      aria-label={label}
      w={130}
      comboboxProps={{ width: 220, position: 'bottom-start' }}
      data={[{ value: '', label: all }, ...new Set(value ? [...options, value] : options)]}
      value={value ?? (isAsked ? null : '')}
      placeholder={`${label}…`}
      onChange={(chosen) => onChange([...without(filter, id), ...where({ [id]: chosen || undefined })])}
    />
  )
}

function Search({
  id,
  filter,
  onChange,
  ...input
}: FilterProps & Omit<TextInputProps, 'onChange'> & { id: string }) {
  const asked = searchOf(filter, id)
  const [typed, setTyped] = useState<string>()
  const settle = useDebouncedCallback(
    (text: string) => {
      onChange([...filter.filter((one) => one !== asked), ...containing(id, text)])
      setTyped(undefined)
    },
    { delay: TYPING_PAUSE, flushOnUnmount: true },
  )
  return (
    <TextInput
      leftSection={<IconSearch size={16} />}
      maxLength={200}
      value={typed ?? String(asked?.value ?? '')}
      onChange={({ target }) => {
        setTyped(target.value)
        settle(target.value)
      }}
      onBlur={() => settle.flush()}
      {...input}
    />
  )
}

export function SimpleFilters(props: FilterProps) {
  const { setup = [], tag = [] } = useAnswer('notes.labels', {}).data ?? {}
  return (
    <>
      <Search id="symbol" aria-label="Symbol" placeholder="Search symbol" w={150} {...props} />
      <Choice id="side" options={['LONG', 'SHORT']} {...props} />
      <Choice id="result" options={RESULTS} {...props} />
      <Choice id="setup" options={setup} {...props} />
      <Choice id="tags" options={tag} {...props} />
      <Search
        id="notes"
        aria-label="Notes"
        placeholder="Search notes"
        flex={1}
        miw={130}
        maw={220}
        {...props}
      />
    </>
  )
}
