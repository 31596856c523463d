import { Combobox, Stack } from '@mantine/core'
import { useState } from 'react'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { focusFirst } from './focusFirst.ts'
import { OptionList } from './OptionList.tsx'
import { fieldOptions } from './useFieldList.ts'

export function FieldMenu({ fields, onPick }: { fields: FieldInfo[]; onPick(id: string): void }) {
  const [search, setSearch] = useState('')
  const typed = search.trim().toLowerCase()
  const hasWord = ({ label, id }: FieldInfo) => ` ${label} ${id}`.toLowerCase().includes(` ${typed}`)
  // The date is the period, which has its own button.
  const fitting = fields.filter((field) => field.section && field.id !== 'date' && hasWord(field))
  // The closest name comes first, so that Enter takes "Setup" for "setup", and "R" for "r".
  const distance = ({ label }: FieldInfo) => label.length + (label.toLowerCase().startsWith(typed) ? 0 : 100)
  const option = (value: string, label: string) => (
    <Combobox.Option key={value} value={value}>
      {label}
    </Combobox.Option>
  )
  return (
    <Stack gap="xs" ref={focusFirst}>
      <OptionList label="Find a field" search={search} onSearch={setSearch} onPick={onPick} offered={typed}>
        {typed
          ? fitting.toSorted((a, b) => distance(a) - distance(b)).map(({ id, label }) => option(id, label))
          : fieldOptions(fitting).map(({ group, items }) => (
              <Combobox.Group key={group} label={group}>
                {items.map(({ value, label }) => option(value, label))}
              </Combobox.Group>
            ))}
      </OptionList>
      {fitting.length === 0 && <SmallPrint ta="center">No such field</SmallPrint>}
    </Stack>
  )
}
