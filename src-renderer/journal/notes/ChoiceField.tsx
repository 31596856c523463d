import { Select, type SelectProps } from '@mantine/core'
import { useState } from 'react'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import { sameLabel } from '#shared/platform/text/words.ts'

interface ChoiceFieldProps extends Omit<SelectProps, 'data' | 'value' | 'onChange'> {
  offered: string[]
  value: string
  onChange(choice: string | null): void
}

/** One of some choices, or a new one that is typed. */
export function ChoiceField({ offered, value, onChange, ...select }: ChoiceFieldProps) {
  const [search, setSearch] = useState(value)
  const known = [...new Set([...offered, value])].filter(Boolean)
  const typed = search.trim()
  const isNew = typed !== '' && !known.some((one) => sameLabel(one, typed))
  return (
    <Select
      placeholder="Choose or type"
      searchable
      clearable
      selectFirstOptionOnChange
      maxLength={LONGEST_LABEL}
      limit={50}
      data={isNew ? [...known, typed] : known}
      renderOption={({ option }) => (known.includes(option.value) ? option.label : `Add "${option.label}"`)}
      value={value || null}
      searchValue={search}
      onSearchChange={setSearch}
      onChange={(choice) => onChange(choice)}
      // What was typed and not confirmed is kept, as a tag is.
      onBlur={() => typed && typed !== value && onChange(known.find((one) => sameLabel(one, typed)) ?? typed)}
      {...select}
    />
  )
}
