import { Badge, Group, NativeSelect, ScrollArea, Table, Text } from '@mantine/core'
import { useState } from 'react'
import type { ColumnPreview } from '#shared/sources/importing/calls.ts'
import { isRole, ROLE_NAMES, ROLES, SHARED_ROLES, type Role } from '#shared/sources/importing/roles.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { choose, useImportFlow } from './importFlow.ts'

const OPTIONS = ROLE_NAMES.map((role) => ({ value: role, label: ROLES[role] }))

/** Settles every column, so that what the trader sees is what is used and remembered. */
export function confirmColumns(roles: Role[]): void {
  void choose({ columns: Object.fromEntries(roles.map((role, index) => [index + 1, role])) })
}

/** A `doubt` quotes the headings that it is about. */
export function ColumnMapping({ columns, doubt = '' }: { columns: ColumnPreview[]; doubt?: string }) {
  const quotes = (text: string, heading: string) => text.includes(`"${heading}"`)
  // Those come first, where they are seen without scrolling, and stay there once the doubt is settled.
  const [firstDoubt] = useState(doubt)
  const rows = columns
    .map((column, index) => ({ ...column, index, leads: quotes(firstDoubt, column.heading) }))
    .sort((a, b) => Number(b.leads) - Number(a.leads))
  // While the file is read again, the choice just made stays on screen.
  const chosen = useImportFlow((flow) => flow.choices.columns)
  const roles = columns.map(({ role }, index) => chosen?.[index + 1] ?? role)
  function assign(index: number, role: string) {
    if (!isRole(role)) return
    const freed = roles.map((held) => (held === role && !SHARED_ROLES.includes(role) ? 'ignore' : held))
    confirmColumns(freed.with(index, role))
  }
  return (
    <ScrollArea.Autosize mah={330} type="auto" offsetScrollbars="present">
      <Table aria-label="Columns" stickyHeader layout="fixed" verticalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w="26%" pl={0}>
              Column
            </Table.Th>
            <Table.Th>In the file</Table.Th>
            <Table.Th w={200}>Holds</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ heading, samples, index }) => (
            <Table.Tr key={index}>
              <Table.Td pl={0}>
                <Group gap="xs" wrap="nowrap">
                  <Text size="sm" fw={roles[index] === 'ignore' ? undefined : 600} truncate>
                    {heading}
                  </Text>
                  {quotes(doubt, heading) && (
                    <Badge variant="light" color="yellow" c="var(--caution)" size="sm" tt="none" flex="none">
                      Check
                    </Badge>
                  )}
                </Group>
              </Table.Td>
              <Table.Td>
                <SmallPrint truncate>{dotted(samples)}</SmallPrint>
              </Table.Td>
              <Table.Td>
                <NativeSelect
                  size="xs"
                  aria-label={`${heading} holds`}
                  data={OPTIONS}
                  value={roles[index]}
                  onChange={(event) => assign(index, event.target.value)}
                />
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </ScrollArea.Autosize>
  )
}
