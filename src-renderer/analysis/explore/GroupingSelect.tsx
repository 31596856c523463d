import { Select } from '@mantine/core'
import { parseGrouping, TIME_STEPS } from '#shared/analysis/explore/steps.ts'
import { SECTIONS } from '#shared/journal/fields/field.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'

function optionsOf({ id, label, type, groups }: FieldInfo) {
  if (type !== 'time') return groups ? [{ value: id, label }] : []
  // Among closed trades, the date is the closing.
  return id === 'closed'
    ? []
    : TIME_STEPS.map((step) => ({ value: `${id}:${step}`, label: `${label}, by ${step}` }))
}

export function labelOfGrouping(fields: FieldInfo[], by: string): string {
  return fields.find(({ id }) => id === by || id === parseGrouping(by).field)?.label ?? by
}

interface GroupingSelectProps {
  label: string
  fields: FieldInfo[]
  value: string
  onChange(by: string): void
  /** The name for choosing no field, where that is allowed. */
  none?: string
}

export function GroupingSelect({ label, fields, value, onChange, none }: GroupingSelectProps) {
  const sections = SECTIONS.map((group) => ({
    group,
    items: fields.filter(({ section }) => section === group).flatMap(optionsOf),
  }))
  return (
    <Select
      label={label}
      size="xs"
      w={150}
      searchable
      maxDropdownHeight={360}
      comboboxProps={{ width: 240, position: 'bottom-start' }}
      nothingFoundMessage="No such field"
      data={[...(none ? [{ value: '', label: none }] : []), ...sections]}
      value={value}
      onFocus={({ target }) => target.select()}
      onChange={(chosen) => chosen !== null && onChange(chosen)}
    />
  )
}
