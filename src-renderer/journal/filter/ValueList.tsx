import { Checkbox, Combobox, Group, SegmentedControl, Text } from '@mantine/core'
import { useState } from 'react'
import { isNumeric } from '#shared/journal/fields/field.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { choosesAccounts, WITH_BACKTESTS, without } from '#shared/journal/query/filter.ts'
import { formatCount, sameLabel } from '#shared/platform/text/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Failure } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { valueLabel } from './describeFilter.ts'
import { conditionOf, withCondition } from './editFilter.ts'
import { OptionList } from './OptionList.tsx'
import type { FilterProps } from './SimpleFilters.tsx'
import { useInAccounts } from './useFilter.ts'

const MOST_SHOWN = 100

type Mode = 'anyOf' | 'noneOf'

/** A field's values to include or exclude, each with the number of trades that the rest of the filter leaves it. */
export function ValueList({ field, filter, onChange }: FilterProps & { field: FieldInfo }) {
  const { id } = field
  function chosenIn(op: Mode): string[] {
    const value = conditionOf(filter, id, op)?.value
    return Array.isArray(value) ? value.map(String) : []
  }
  const [mode, setMode] = useState<Mode>(
    chosenIn('anyOf').length === 0 && chosenIn('noneOf').length > 0 ? 'noneOf' : 'anyOf',
  )
  const [search, setSearch] = useState('')
  const rest = without(filter, id)
  const inView = useInAccounts(rest)
  const picksAccounts = choosesAccounts([{ field: id, op: mode, value: [] }])
  const all = useAnswer('fields.list', { valuesOf: [id], filter: WITH_BACKTESTS })
  const left = useAnswer('fields.list', {
    valuesOf: [id],
    filter: picksAccounts ? [...rest, ...WITH_BACKTESTS] : inView,
  })
  const valuesIn = (list?: FieldInfo[]) => list?.find((one) => one.id === id)?.values ?? []
  const counts = new Map(valuesIn(left.data).map(({ value, count }) => [value, count]))

  const [chosen, typed] = [chosenIn(mode), search.trim()]
  const has = (list: string[], value: string) => list.some((one) => sameLabel(one, value))
  const known = valuesIn(all.data)
  // A text has no list of values, so what is typed is offered. A chosen value that no trade has can still be unticked.
  const others = [...new Set([...chosen, ...(!field.groups && typed ? [typed] : [])])]
    .filter((value) => !known.some((one) => sameLabel(one.value, value)))
    .map((value) => ({ value, label: valueLabel(field, value) }))
  const alias = id === 'symbol' ? instrumentOf(typed) : undefined
  const options = [...known, ...others].filter(
    ({ value, label }) => value === alias || label.toLowerCase().includes(typed.toLowerCase()),
  )

  function toggle(value: string) {
    const opposite: Mode = mode === 'anyOf' ? 'noneOf' : 'anyOf'
    const apart = (op: Mode) => chosenIn(op).filter((one) => !sameLabel(one, value))
    const asked = (op: Mode, values: string[]) =>
      values.length > 0 ? { field: id, op, value: values } : undefined
    const freed = withCondition(filter, id, opposite, asked(opposite, apart(opposite)))
    onChange(
      withCondition(freed, id, mode, asked(mode, has(chosen, value) ? apart(mode) : [...chosen, value])),
    )
    setSearch('')
  }
  const modeLabel = (name: string, op: Mode) =>
    chosenIn(op).length > 0 ? `${name} (${chosenIn(op).length})` : name
  return (
    <>
      <SegmentedControl<Mode>
        aria-label="Include or exclude"
        size="xs"
        data={[
          { value: 'anyOf', label: modeLabel('Include', 'anyOf') },
          { value: 'noneOf', label: modeLabel('Exclude', 'noneOf') },
        ]}
        value={mode}
        onChange={setMode}
      />
      {all.error && <Failure query={all} failure="Failed to fetch the values" />}
      <OptionList
        label={field.groups ? 'Find a value' : 'An exact text'}
        takesFocus={field.groups && !isNumeric(field.type)}
        search={search}
        onSearch={setSearch}
        onPick={toggle}
        offered={`${typed} ${known.length}`}
      >
        {options.slice(0, MOST_SHOWN).map(({ value, label }) => (
          <Combobox.Option key={value} value={value} aria-checked={has(chosen, value)}>
            <Group gap="xs" wrap="nowrap">
              <Checkbox.Indicator size="xs" checked={has(chosen, value)} />
              <Text inherit flex={1} truncate title={label}>
                <bdi>{label}</bdi>
              </Text>
              {field.groups && left.data && (
                <Text span size="xs" opacity={0.8} className="figure">
                  {formatCount(counts.get(value) ?? 0)}
                </Text>
              )}
            </Group>
          </Combobox.Option>
        ))}
      </OptionList>
      {options.length > MOST_SHOWN && (
        <SmallPrint>Type to find the other {formatCount(options.length - MOST_SHOWN)}.</SmallPrint>
      )}
      {options.length === 0 && field.groups && all.data && (
        <SmallPrint ta="center">{typed ? 'No such value' : 'No trade has a value yet'}</SmallPrint>
      )}
    </>
  )
}
