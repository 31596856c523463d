import { TagsInput, type TagsInputProps } from '@mantine/core'
import { useState, type KeyboardEvent } from 'react'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { useOnLeave } from '../../platform/ui/useOnLeave.ts'
import { matching } from './matching.ts'

interface LabelsFieldProps extends Omit<TagsInputProps, 'data' | 'onChange'> {
  offered: string[]
  onChange(labels: string[]): void
}

/** Tags or mistakes. One that is already in use keeps its spelling, so that "News" and "news" stay one. */
export function LabelsField({ offered, value = [], onChange, ...input }: LabelsFieldProps) {
  const spelled = (label: string) =>
    value.includes(label)
      ? label
      : (offered.find((one) => sameLabel(one, label)) ?? label.slice(0, LONGEST_LABEL))
  const [typed, setTyped] = useState('')
  useOnLeave(() => {
    const label = typed.trim()
    if (label && !value.some((one) => sameLabel(one, label))) onChange([...value, spelled(label)])
  })
  const known = [...new Set(offered.map(spelled))]
  const text = typed.trim()
  const options = (text ? matching([...value, ...known], text) : known).filter((one) => !value.includes(one))
  // The input itself would take what was typed, unless the arrow keys had chosen an option.
  function complete(event: KeyboardEvent<HTMLInputElement>) {
    const list = document.getElementById(event.currentTarget.getAttribute('aria-controls') ?? '')
    const [first] = options
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || !text || !first) return
    if (list?.querySelector('[data-combobox-selected]') || value.some((one) => sameLabel(one, text))) return
    event.preventDefault()
    setTyped('')
    onChange([...value, spelled(first)])
  }
  return (
    <TagsInput
      data={options}
      filter={() => options.slice(0, 30).map((one) => ({ value: one, label: one }))}
      renderOption={({ option }) => (known.includes(option.value) ? option.value : `Add "${option.value}"`)}
      classNames={{ options: text ? 'takes-first' : undefined }}
      onKeyDown={complete}
      maxLength={LONGEST_LABEL}
      value={value}
      searchValue={typed}
      onSearchChange={setTyped}
      onChange={(labels) => onChange(labels.map(spelled))}
      {...input}
    />
  )
}
