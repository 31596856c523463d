import { Button, Checkbox, Group, SegmentedControl, Select, Stack, Text } from '@mantine/core'
import { IconArrowsExchange } from '@tabler/icons-react'
import { useState } from 'react'
import type { Unit } from '#shared/journal/columns/unit.ts'
import { choosesAccounts, inUnit, type TradeFilter } from '#shared/journal/query/filter.ts'
import { FilterBar } from '../../journal/filter/FilterBar.tsx'
import { splitPeriod } from '../../journal/filter/splitPeriod.ts'
import { useFieldList } from '../../journal/filter/useFieldList.ts'
import { useBarFilter, useInAccounts } from '../../journal/filter/useFilter.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { Warning } from '../../platform/ui/Texts.tsx'
import { TradesBehind } from '../analytics/TradesBehind.tsx'
import { choiceOf } from '../statistics/measure.ts'
import { SpacingSwitch } from '../statistics/SpacingSwitch.tsx'
import { CompareMenu } from './CompareMenu.tsx'
import { Comparison } from './Comparison.tsx'
import { FIGURES, type FigureName } from './figures.ts'
import { GroupingSelect, labelOfGrouping } from './GroupingSelect.tsx'
import { PivotGrid } from './PivotGrid.tsx'
import { caveatsOn, PivotNotes } from './PivotNotes.tsx'
import { useExploration, type Change, type Exploration } from './useExploration.ts'
import { ViewName } from './ViewName.tsx'

const useFields = () => useFieldList().data ?? []

/** B's own conditions, with those of A's that they do not replace. */
function filterOfB(a: TradeFilter, { against = [], follows }: Exploration): TradeFilter {
  const isReplaced = (one: TradeFilter[number]) =>
    against.some(({ field }) => field === one.field) || (choosesAccounts([one]) && choosesAccounts(against))
  return [...against, ...(follows ? splitPeriod(a).conditions.filter((one) => !isReplaced(one)) : [])]
}

function Controls({ exploration, change }: { exploration: Exploration; change: Change }) {
  const { rows, columns, figure, chart, against } = exploration
  const fields = useFields()
  return (
    <Group gap="xs" align="flex-end" className="screen-only">
      <GroupingSelect label="Rows" fields={fields} value={rows} onChange={(by) => change({ rows: by })} />
      <IconButton
        label="Swap rows and columns"
        Icon={IconArrowsExchange}
        size={30}
        disabled={!columns}
        onClick={() => change({ rows: columns, columns: rows })}
      />
      <GroupingSelect
        label="Columns"
        none="None"
        fields={fields}
        value={columns}
        onChange={(by) => change({ columns: by })}
      />
      <Select<FigureName>
        label="Figure"
        size="xs"
        w={140}
        maxDropdownHeight={360}
        comboboxProps={{ width: 240, position: 'bottom-start' }}
        data={FIGURE_OPTIONS}
        value={figure}
        onChange={(chosen) => chosen && change({ figure: chosen })}
      />
      <SegmentedControl<Exploration['chart']>
        size="xs"
        aria-label="Chart"
        mr="auto"
        data={[
          { value: 'heat', label: 'Heat map' },
          { value: 'bars', label: 'Bars' },
        ]}
        value={chart}
        onChange={(chosen) => change({ chart: chosen })}
      />
      {against && (
        <Button variant="subtle" size="xs" onClick={() => change({ against: undefined })}>
          Stop Comparing
        </Button>
      )}
      <CompareMenu change={change} />
    </Group>
  )
}

// Safe, since FIGURES has no other keys.
const FIGURE_OPTIONS = (Object.keys(FIGURES) as FigureName[]).map((value) => ({
  value,
  label: FIGURES[value].label,
}))

/** `unit` is the one that the page shows. */
export default function ExploreTab({ unit }: { unit: Unit }) {
  const [exploration, change] = useExploration()
  const { rows, columns, figure, chart, against, follows } = exploration
  const [byTrade, setByTrade] = useState(true)
  const [bar, fields] = [useBarFilter(), useFields()]
  const [a, b] = [useInAccounts(bar), useInAccounts(filterOfB(bar, exploration))]
  const by = columns ? [rows, columns] : [rows]
  const query = useAnswer('explore.pivot', {
    filter: a,
    against: against && b,
    by,
    test: FIGURES[figure].test,
    ...choiceOf(unit),
  })
  const pivot = query.error ? undefined : query.data
  const filters = [a, b].map((filter) => inUnit(filter, pivot?.unit ?? unit))
  const caveats = pivot && caveatsOn(pivot)
  const labels = by.map((one) => labelOfGrouping(fields, one))
  return (
    <TradesBehind filter={[]} name="trades explored">
      <Stack aria-busy={query.isPlaceholderData}>
        <Controls exploration={exploration} change={change} />
        {against && (
          <Stack gap={6}>
            <Group justify="space-between">
              <Text size="sm">
                <b>A</b> has the period and the filters above. <b>B</b> has these:
              </Text>
              <Checkbox
                size="xs"
                label="B also has A's other filters"
                checked={follows}
                onChange={({ target }) => change({ follows: target.checked })}
              />
            </Group>
            <FilterBar label="Filters of B" filter={against} onChange={(next) => change({ against: next })} />
          </Stack>
        )}
        {caveats && <Warning>{caveats}</Warning>}
        <Loaded query={query} failure="Failed to analyse trades" height={360}>
          {(loaded) => (
            <>
              {loaded.difference && (
                <Panel
                  title="A Against B"
                  actions={<SpacingSwitch byTrade={byTrade} onChange={setByTrade} />}
                >
                  <Group gap="xl" mb="xs" style={{ rowGap: 0 }}>
                    <ViewName side="A" filter={bar} />
                    <ViewName side="B" filter={filterOfB(bar, exploration)} />
                  </Group>
                  <Comparison
                    difference={loaded.difference}
                    totals={loaded.tables.map(({ total }) => total)}
                    {...{ filters, byTrade }}
                    unit={loaded.unit}
                  />
                </Panel>
              )}
              <Panel title={`${FIGURES[figure].label} by ${labels.join(' and ')}`}>
                {loaded.rows.length === 0 ? (
                  <Empty title="No closed trades match" text="Choose other dates, or clear the filters." />
                ) : (
                  <>
                    <PivotGrid pivot={loaded} {...{ labels, filters, figure, chart }} />
                    <PivotNotes pivot={loaded} figure={figure} />
                  </>
                )}
              </Panel>
            </>
          )}
        </Loaded>
      </Stack>
    </TradesBehind>
  )
}
