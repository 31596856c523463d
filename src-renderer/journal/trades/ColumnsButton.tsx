import { Group, Popover, ScrollArea, Select, Stack, Text } from '@mantine/core'
import { IconArrowDown, IconArrowUp, IconColumns3, IconX } from '@tabler/icons-react'
import { useState } from 'react'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { PickerPopover } from '../../platform/ui/PickerPopover.tsx'
import { fieldOptions } from '../filter/useFieldList.ts'
import { setLayout } from './useTableLayout.ts'

export function ColumnsButton({ fields, columns }: { fields: FieldInfo[]; columns: string[] }) {
  const [search, setSearch] = useState('')
  const others = (id: string) => columns.filter((one) => one !== id)
  const move = (id: string, place: number) =>
    setLayout({ columns: others(id).toSpliced(Math.max(0, place), 0, id) })
  return (
    <PickerPopover position="top-end" width={280}>
      <Popover.Target>
        <SmallButton fw={400} leftSection={<IconColumns3 size={15} />}>
          Columns
        </SmallButton>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Stack gap="xs">
          <Select
            aria-label="Add a column"
            placeholder="Add a column"
            searchable
            openOnFocus={false}
            searchValue={search}
            onSearchChange={setSearch}
            onDropdownClose={() => setSearch('')}
            nothingFoundMessage="No such field"
            comboboxProps={{ withinPortal: false }}
            data={fieldOptions(fields.filter(({ id, sorts }) => sorts && !columns.includes(id)))}
            value={null}
            onChange={(id) => id && move(id, columns.length)}
          />
          <ScrollArea.Autosize mah="min(400px, 45vh)" type="auto" offsetScrollbars="present">
            {columns.map((id, place) => {
              const label = fields.find((field) => field.id === id)?.label
              return (
                <Group key={id} gap={0} pl={6} wrap="nowrap">
                  <Text size="sm" flex={1} truncate>
                    {label}
                  </Text>
                  <QuietIconButton
                    label={`Move ${label} left`}
                    Icon={IconArrowUp}
                    onClick={() => move(id, place - 1)}
                  />
                  <QuietIconButton
                    label={`Move ${label} right`}
                    Icon={IconArrowDown}
                    onClick={() => move(id, place + 1)}
                  />
                  <QuietIconButton
                    label={`Hide ${label}`}
                    Icon={IconX}
                    style={{ visibility: id === 'symbol' ? 'hidden' : undefined }}
                    onClick={() => setLayout({ columns: others(id) })}
                  />
                </Group>
              )
            })}
          </ScrollArea.Autosize>
          <TextButton size="sm" onClick={() => setLayout({ columns: undefined })}>
            Back to the usual columns
          </TextButton>
        </Stack>
      </Popover.Dropdown>
    </PickerPopover>
  )
}
