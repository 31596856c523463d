import { Group, NativeSelect, Stack, Table, Text, TextInput } from '@mantine/core'
import { useState } from 'react'
import type { Note } from '#shared/journal/fields/field.ts'
import { EMOTIONS } from '#shared/journal/fields/notes.ts'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import type { Choice } from '#shared/journal/ownFields/definition.ts'
import { WITH_BACKTESTS } from '#shared/journal/query/filter.ts'
import { formatCount, sameLabel } from '#shared/platform/text/words.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { RowButton, SmallButton } from '../../platform/ui/Buttons.tsx'
import { Headings } from '../../platform/ui/Headings.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast, toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { RenameDialog, type ChoiceRow } from './RenameDialog.tsx'

const MOST_SHOWN = 100

/** Those on offer first. Only listed emotions are offered, since each takes a place on the trade's page. */
function rowsOf(note: Note, choices: Choice[], inUse: { value: string; count: number }[]): ChoiceRow[] {
  const retired = choices.flatMap(({ name, retired }) => (retired ? [name] : []))
  const counts = new Map(inUse.map(({ value, count }) => [value.toLowerCase(), count]))
  const names = [...(note.choices ?? []), ...inUse.map(({ value }) => value), ...retired]
  return [...Map.groupBy(names, (name) => name.toLowerCase())]
    .map(([key, [name = '']]) => ({
      name,
      trades: counts.get(key) ?? 0,
      isOffered:
        note.id === 'emotion'
          ? Boolean(note.choices?.includes(name))
          : !retired.some((one) => sameLabel(one, name)),
    }))
    .sort((a, b) => Number(b.isOffered) - Number(a.isOffered))
}

export function ChoiceList({ note, choices }: { note: Note; choices: Choice[] }) {
  const call = useClient()
  const field = note.id
  const query = useAnswer('fields.list', { valuesOf: [field], filter: WITH_BACKTESTS })
  const [typed, setTyped] = useState('')
  const [renaming, rename] = useState<ChoiceRow>()
  const adding = useAction('Failed to add it', (choice: { name: string; countsAs?: string | null }) =>
    call('choices.add', { field, ...choice }),
  )
  const retiring = useAction(
    'Failed to retire it',
    (name: string) => call('choices.retire', { field, name }),
    (_, name) =>
      toastWithUndo('Retired', `"${name}" is no longer offered.`, () =>
        adding.mutate({ name }, { onSuccess: () => toast('Undone', `"${name}" is offered again.`) }),
      ),
  )
  const add = () => typed.trim() && adding.mutate({ name: typed }, { onSuccess: () => setTyped('') })

  const weight = ({ name, isOffered }: ChoiceRow) =>
    isOffered &&
    !EMOTIONS.some((one) => sameLabel(one, name)) && (
      <NativeSelect
        aria-label={`${name} in Fear & Greed`}
        size="xs"
        w={170}
        data={[
          { value: '', label: 'Not in Fear & Greed' },
          ...EMOTIONS.map((value) => ({ value, label: `Weighs as ${value}` })),
        ]}
        value={choices.find((one) => sameLabel(one.name, name))?.countsAs ?? ''}
        onChange={(event) => adding.mutate({ name, countsAs: event.target.value || null })}
      />
    )
  return (
    <Stack gap="xs">
      <form {...savesWith(add)}>
        <Group gap="xs">
          <TextInput
            aria-label="Find or add"
            placeholder="Find or add"
            size="xs"
            w={240}
            dir="auto"
            maxLength={LONGEST_LABEL}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <SmallButton type="submit" disabled={!typed.trim()}>
            Add
          </SmallButton>
        </Group>
      </form>
      <Loaded query={query} failure="Failed to count the trades" height={200}>
        {(fields) => {
          const rows = rowsOf(note, choices, fields.find(({ id }) => id === field)?.values ?? [])
          const found = rows.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()))
          if (found.length === 0)
            return (
              <Empty
                title={typed ? 'Not in the list' : 'None yet'}
                text="Add one here, or type it on a trade."
              />
            )
          return (
            <>
              <Table verticalSpacing={4} highlightOnHover>
                <Headings words={['Name']} figures={['Trades']}>
                  <Table.Td />
                </Headings>
                <Table.Tbody>
                  {found.slice(0, MOST_SHOWN).map((row) => (
                    <Table.Tr key={row.name}>
                      <Table.Td>
                        <Text
                          span
                          inherit
                          dir="auto"
                          className="prose"
                          c={row.isOffered ? undefined : 'dimmed'}
                        >
                          {row.name}
                        </Text>
                        {!row.isOffered && <Hint span> · not offered</Hint>}
                      </Table.Td>
                      <Table.Td className="figure">{formatCount(row.trades)}</Table.Td>
                      <Table.Td>
                        <Group gap={4} justify="flex-end" wrap="nowrap">
                          {field === 'emotion' && weight(row)}
                          <RowButton onClick={() => rename(row)}>Rename or Merge</RowButton>
                          <RowButton
                            w={56}
                            onClick={() =>
                              row.isOffered ? retiring.mutate(row.name) : adding.mutate({ name: row.name })
                            }
                          >
                            {row.isOffered ? 'Retire' : 'Offer'}
                          </RowButton>
                        </Group>
                      </Table.Td>
                    </Table.Tr>
                  ))}
                </Table.Tbody>
              </Table>
              <Hint>
                {found.length > MOST_SHOWN &&
                  `${formatCount(found.length - MOST_SHOWN)} more: type to find one. `}
                A retired one is no longer offered. Trades that have it keep it.
              </Hint>
              {renaming && (
                <RenameDialog field={field} choice={renaming} all={rows} onClose={() => rename(undefined)} />
              )}
            </>
          )
        }}
      </Loaded>
    </Stack>
  )
}
