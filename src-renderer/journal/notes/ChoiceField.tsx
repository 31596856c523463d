import { Select, type SelectProps } from '@mantine/core'
import { useState } from 'react'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import { useOnLeave } from '../../platform/ui/useOnLeave.ts'
import { matching } from '../labels/matching.ts'

interface ChoiceFieldProps extends Omit<SelectProps, 'data' | 'value' | 'onChange'> {
  offered: string[]
  value: string
  onChange(choice: string | null): void
}

/** One of some choices, or a new one that is typed. */
export function ChoiceField({ offered, value, onChange, ...select }: ChoiceFieldProps) {
  const [typed, setTyped] = useState('')
  const known = [...new Set([...offered, value])].filter(Boolean)
  const options = typed ? matching(known, typed) : known
  function choose(choice: string | null) {
    setTyped('')
    onChange(choice)
  }
  // Leaving takes the highlighted option, as Enter would, also when the screen or the window closes.
  const acceptTyped = () => void (typed && choose(options[0] ?? typed))
  useOnLeave(acceptTyped)
  return (
    <Select
      placeholder="Pick or type"
      searchable
      clearable
      maxLength={LONGEST_LABEL}
      data={[...new Set([...options, value])].filter(Boolean)}
      filter={() => options.slice(0, 50).map((one) => ({ value: one, label: one }))}
      renderOption={({ option }) => (known.includes(option.value) ? option.label : `Add "${option.label}"`)}
      value={value || null}
      onInput={(event) => setTyped(event.currentTarget.value.trim())}
      onOptionSubmit={choose}
      onClear={() => choose(null)}
      onBlur={acceptTyped}
      {...select}
    />
  )
}
