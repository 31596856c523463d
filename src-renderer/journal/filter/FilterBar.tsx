import { Button, Group, Paper } from '@mantine/core'
import type { ReactNode } from 'react'
import { during } from '#shared/journal/query/filter.ts'
import { PeriodSelect } from '../../platform/ui/PeriodPicker.tsx'
import { SimpleFilters, type FilterProps } from './SimpleFilters.tsx'
import { splitPeriod } from './splitPeriod.ts'
import { setBarFilter, useBarFilter } from './useFilter.ts'

interface FilterBarProps extends FilterProps {
  label?: string
  /** False where the top bar shows the period. */
  showsPeriod?: boolean
  /** Stands at the end. */
  switches?: ReactNode
}

export function FilterBar({
  filter,
  onChange,
  label = 'Filters',
  showsPeriod = true,
  switches,
}: FilterBarProps) {
  const { period, conditions } = splitPeriod(filter)
  return (
    <Paper component="section" aria-label={label} withBorder p="xs" className="screen-only">
      <Group gap="xs">
        {showsPeriod && (
          <PeriodSelect period={period} onChange={(next) => onChange([...during(next), ...conditions])} />
        )}
        <SimpleFilters filter={filter} onChange={onChange} />
        {filter.length > 0 && (
          <Button variant="subtle" px="xs" onClick={() => onChange([])}>
            Clear filters
          </Button>
        )}
        {switches}
      </Group>
    </Paper>
  )
}

/** The bar of the present filter, and under it what the filter narrows. */
export function Filtered({ switches, children }: { switches?: ReactNode; children: ReactNode }) {
  return (
    <>
      <FilterBar filter={useBarFilter()} onChange={setBarFilter} showsPeriod={false} switches={switches} />
      {children}
    </>
  )
}
