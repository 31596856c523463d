// The everyday filters, which are always in view.
import { Select, type BoxProps } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { RESULTS } from '#shared/journal/columns/tradeColumns.ts'
import { containing, where, without, type TradeFilter } from '#shared/journal/query/filter.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { conditionOf, withCondition } from './editFilter.ts'
import { TypedInput } from './TypedInput.tsx'

export interface FilterProps {
  filter: TradeFilter
  onChange(filter: TradeFilter): void
}

const CHOICES = {
  side: { label: 'Direction', all: 'All directions' },
  result: { label: 'Result', all: 'All results' },
  setup: { label: 'Setup', all: 'All setups' },
  tags: { label: 'Tag', all: 'All tags' },
}

/** The value that a field's list shows, if the filter asks no more of the field than that. */
function onlyValue(filter: TradeFilter, id: string): string | undefined {
  const [first, second] = filter.filter(({ field }) => field === id)
  const [value, another] = first?.op === 'anyOf' && !second ? first.value : []
  return typeof value === 'string' && value !== '' && another === undefined ? value : undefined
}

/** Whether the controls here show all that a filter asks of a field. Otherwise it gets a chip. */
export function isSimple(filter: TradeFilter, id: string): boolean {
  if (Object.hasOwn(CHOICES, id)) return onlyValue(filter, id) !== undefined
  const [first, second] = filter.filter(({ field }) => field === id)
  return (id === 'symbol' || id === 'notes') && first?.op === 'contains' && !second
}

function Choice({
  id,
  options,
  filter,
  onChange,
}: FilterProps & { id: keyof typeof CHOICES; options: readonly string[] }) {
  const { label, all } = CHOICES[id]
  const value = onlyValue(filter, id)
  const isAsked = filter.some(({ field }) => field === id)
  if (options.length === 0 && !value) return null
  return (
    <Select
      aria-label={label}
      size="xs"
      rightSectionWidth={20}
      comboboxProps={{ width: 220, position: 'bottom-start' }}
      data={[{ value: '', label: all }, ...new Set(value ? [...options, value] : options)]}
      value={value ?? (isAsked ? null : '')}
      placeholder={`${label}…`}
      onChange={(chosen) => onChange([...without(filter, id), ...where({ [id]: chosen || undefined })])}
    />
  )
}

function Search({
  id,
  filter,
  onChange,
  ...input
}: FilterProps & BoxProps & { id: string; placeholder: string }) {
  return (
    <TypedInput
      size="xs"
      leftSection={<IconSearch size={14} />}
      value={String(conditionOf(filter, id, 'contains')?.value ?? '')}
      onSettle={(text) => onChange(withCondition(filter, id, 'contains', containing(id, text.trim())[0]))}
      {...input}
    />
  )
}

export function SimpleFilters(props: FilterProps) {
  const { setup = [], tag = [] } = useAnswer('notes.labels', {}).data ?? {}
  return (
    <>
      <Search id="symbol" aria-label="Symbol" placeholder="Symbol" w={96} {...props} />
      <Choice id="side" options={['LONG', 'SHORT']} {...props} />
      <Choice id="result" options={RESULTS} {...props} />
      <Choice id="setup" options={setup} {...props} />
      <Choice id="tags" options={tag} {...props} />
      <Search id="notes" aria-label="Notes" placeholder="Notes" flex={1} miw={78} maw={170} {...props} />
    </>
  )
}
