import { Button, CloseButton, Group, Paper, Popover, Stack, UnstyledButton } from '@mantine/core'
import { IconFilterPlus } from '@tabler/icons-react'
import { useRef, useState, type ReactNode } from 'react'
import { UNREADABLE } from '#shared/journal/query/address.ts'
import { choosesAccounts, during, without } from '#shared/journal/query/filter.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { PeriodSelect } from '../../platform/ui/PeriodPicker.tsx'
import { Loaded, Problem } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useKeys } from '../../platform/ui/useKeys.ts'
import { useFilterWords, type FieldWords } from './describeFilter.ts'
import { FieldEditor } from './FieldEditor.tsx'
import { FieldMenu } from './FieldMenu.tsx'
import './filter.css'
import { isSimple, SimpleFilters, type FilterProps } from './SimpleFilters.tsx'
import { splitPeriod } from './splitPeriod.ts'
import { useFieldList } from './useFieldList.ts'
import { setBarFilter, useBarFilter } from './useFilter.ts'
import { ViewsButton } from './ViewsButton.tsx'

function Chip({
  words: { label, text },
  onEdit,
  onRemove,
}: {
  words: FieldWords
  onEdit(): void
  onRemove(): void
}) {
  return (
    <div className="filter-chip">
      <UnstyledButton title={`${label}: ${text}`} onClick={onEdit}>
        <b>{label}:</b> {text}
      </UnstyledButton>
      <CloseButton size="sm" c="inherit" aria-label={`Remove the filter on ${label}`} onClick={onRemove} />
    </div>
  )
}

function UnknownField({ words: { id, label }, onRemove }: { words: FieldWords; onRemove(): void }) {
  return (
    <Problem action={<SmallButton onClick={onRemove}>Go On Without It</SmallButton>}>
      {id === UNREADABLE
        ? 'The filter in this link or view cannot be read, so no figures are shown.'
        : `This filter needs the field "${label}", which this journal does not have, so no figures are shown.`}
    </Problem>
  )
}

interface FilterBarProps extends FilterProps {
  label?: string
  /** For the present filter, whose period is in the top bar and which F adds to. */
  isPresent?: boolean
}

export function FilterBar({ filter, onChange, label = 'Filters', isPresent }: FilterBarProps) {
  const { period, conditions } = splitPeriod(filter)
  const query = useFieldList()
  const words = useFilterWords(conditions.filter(({ field }) => !isSimple(conditions, field))) ?? []
  /** With no field, the list of fields is open. */
  const [editing, edit] = useState<{ id?: string }>()
  const button = useRef<HTMLButtonElement>(null)
  useKeys({ f: isPresent ? () => edit({}) : undefined })
  const chips = words.filter(({ field }) => field)
  const own = {
    filter: conditions,
    onChange: (next: typeof filter) => onChange([...during(period), ...next]),
  }
  const remove = (id: string) => () => own.onChange(without(conditions, id))
  function close() {
    // Left in the closed list, the focus would go back to the top of the window.
    if (document.activeElement?.closest('.filter-editor')) button.current?.focus({ preventScroll: true })
    edit(undefined)
  }
  return (
    <Paper component="section" aria-label={label} withBorder p={8} className="screen-only">
      <Stack gap="xs">
        <Group gap={4} className="filter-bar">
          <ViewsButton filter={filter} onChange={onChange} />
          <Popover
            opened={editing !== undefined}
            onDismiss={close}
            trapFocus
            position="bottom-start"
            shadow="md"
            width={320}
            transitionProps={{ duration: 0 }}
          >
            <Popover.Target>
              <SmallButton
                ref={button}
                fw={400}
                px={8}
                title={isPresent ? 'Filter by any field (F)' : undefined}
                leftSection={<IconFilterPlus size={15} />}
                onClick={() => edit(editing ? undefined : {})}
              >
                Filter
              </SmallButton>
            </Popover.Target>
            <Popover.Dropdown p="xs" className="filter-editor">
              <Loaded query={query} failure="Failed to fetch the fields" height={200}>
                {(fields) => {
                  const field = fields.find(({ id }) => id === editing?.id)
                  return field ? (
                    <FieldEditor key={field.id} field={field} {...own} />
                  ) : (
                    <FieldMenu fields={fields} onPick={(id) => edit({ id })} />
                  )
                }}
              </Loaded>
            </Popover.Dropdown>
          </Popover>
          {!isPresent && (
            <PeriodSelect
              size="xs"
              period={period}
              onChange={(next) => onChange([...during(next), ...conditions])}
            />
          )}
          <SimpleFilters {...own} />
          {chips.map((one) => (
            <Chip key={one.id} words={one} onEdit={() => edit({ id: one.id })} onRemove={remove(one.id)} />
          ))}
          {choosesAccounts(conditions) && <SmallPrint>in place of the accounts chosen at the top</SmallPrint>}
          {filter.length > 0 && (
            <Button variant="subtle" size="xs" px={6} fw={500} onClick={() => onChange([])}>
              Clear filters
            </Button>
          )}
        </Group>
        {words.map(
          (one) => !one.field && <UnknownField key={one.id} words={one} onRemove={remove(one.id)} />,
        )}
      </Stack>
    </Paper>
  )
}

/** The bar of the present filter, and under it what the filter narrows. That is left out if it cannot be applied. */
export function Filtered({ children }: { children: ReactNode }) {
  const filter = useBarFilter()
  const fields = useFieldList().data
  const applies = !fields || filter.every(({ field }) => fields.some(({ id }) => id === field))
  return (
    <>
      <FilterBar filter={filter} onChange={setBarFilter} isPresent />
      {applies && children}
    </>
  )
}
