// What can be asked of one field.
import { Checkbox, Group, Select, Stack } from '@mantine/core'
import { isNumeric } from '#shared/journal/fields/field.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { during } from '#shared/journal/query/filter.ts'
import { readTypedAmount, readTypedQuantity } from '#shared/platform/money/notation.ts'
import { NAMED_PERIODS, type Period } from '#shared/platform/time/periods.ts'
import { DateRange, PERIOD_LABELS } from '../../platform/ui/PeriodPicker.tsx'
import { Strong, Warning } from '../../platform/ui/Texts.tsx'
import { conditionOf, withCondition } from './editFilter.ts'
import { focusFirst } from './focusFirst.ts'
import type { FilterProps } from './SimpleFilters.tsx'
import { TypedInput } from './TypedInput.tsx'
import { ValueList } from './ValueList.tsx'

type EditorProps = FilterProps & { field: FieldInfo }

const UNITS: Partial<Record<string, string>> = { minutes: 'min', percent: '%', r: 'R' }

function Range({ field: { id, unit }, filter, onChange }: EditorProps) {
  const read = unit === 'money' ? readTypedAmount : readTypedQuantity
  const [low, high] = [conditionOf(filter, id, 'atLeast')?.value, conditionOf(filter, id, 'atMost')?.value]

  function bound(op: 'atLeast' | 'atMost', text: string) {
    const next = text.trim() ? { field: id, op, value: Number(read(text)) } : undefined
    onChange(withCondition(filter, id, op, next))
  }

  return (
    <>
      <Group gap="xs" grow align="flex-start">
        {(['atLeast', 'atMost'] as const).map((op) => (
          <TypedInput
            key={op}
            label={op === 'atLeast' ? 'At least' : 'At most'}
            inputMode="decimal"
            data-autofocus={op === 'atLeast' || undefined}
            rightSection={UNITS[unit ?? '']}
            value={String((op === 'atLeast' ? low : high) ?? '')}
            check={(text) => (text.trim() && read(text) === undefined ? 'Not a number' : undefined)}
            onSettle={(text) => bound(op, text)}
          />
        ))}
      </Group>
      {Number(low) > Number(high) && <Warning>The first number is above the second.</Warning>}
    </>
  )
}

function Texts({ field: { id, groups }, filter, onChange }: EditorProps) {
  return (
    <Group gap="xs" grow>
      {(['contains', 'lacks'] as const).map((op) => (
        <TypedInput
          key={op}
          label={op === 'contains' ? 'Contains' : 'Does not contain'}
          data-autofocus={(op === 'contains' && !groups) || undefined}
          value={String(conditionOf(filter, id, op)?.value ?? '')}
          onSettle={(value) =>
            onChange(withCondition(filter, id, op, value.trim() ? { field: id, op, value } : undefined))
          }
        />
      ))}
    </Group>
  )
}

function Days({ field: { id }, filter, onChange }: EditorProps) {
  const asked = conditionOf(filter, id, 'during')
  const period = asked?.op === 'during' ? asked.value : 'all'
  const choose = (next?: Period) => onChange(withCondition(filter, id, 'during', during(next, id)[0]))
  return (
    <>
      <Select
        aria-label="Period"
        placeholder="The days below"
        data-autofocus
        comboboxProps={{ withinPortal: false }}
        data={NAMED_PERIODS.map((value) => ({ value, label: PERIOD_LABELS[value] }))}
        value={typeof period === 'string' ? period : null}
        onChange={(name) => choose(NAMED_PERIODS.find((one) => one === name))}
      />
      <DateRange period={period} onChange={choose} />
    </>
  )
}

function Emptiness({ field: { id }, filter, onChange }: EditorProps) {
  const asked = conditionOf(filter, id, 'isEmpty')?.value

  function toggle(value: boolean) {
    const next = asked === value ? undefined : ({ field: id, op: 'isEmpty', value } as const)
    onChange(withCondition(filter, id, 'isEmpty', next))
  }

  return (
    <Group>
      {[true, false].map((value) => (
        <Checkbox
          key={String(value)}
          size="xs"
          label={value ? 'Is empty' : 'Is not empty'}
          checked={asked === value}
          onChange={() => toggle(value)}
        />
      ))}
    </Group>
  )
}

export function FieldEditor(props: EditorProps) {
  const { label, type, sorts } = props.field
  // A field that cannot be sorted is a search, with no values of its own.
  return (
    <Stack gap="xs" ref={focusFirst}>
      <Strong>{label}</Strong>
      {isNumeric(type) && <Range {...props} />}
      {type === 'text' && <Texts {...props} />}
      {type === 'time' ? <Days {...props} /> : sorts && <ValueList {...props} />}
      {sorts && <Emptiness {...props} />}
    </Stack>
  )
}
