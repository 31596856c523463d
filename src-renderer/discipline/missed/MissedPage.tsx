import { Button, Group, Paper, Select } from '@mantine/core'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import type { MissedView } from '#shared/discipline/missed/calls.ts'
import {
  FACET_NAMES,
  groupMissed,
  matches,
  type Chosen,
  type Facet,
} from '#shared/discipline/missed/groups.ts'
import { daysIn } from '#shared/platform/time/periods.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import { useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { useUndoKey } from '../../journal/undo/undo.tsx'
import { useAccounts, useAnswer } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import MissedDialog, { type MissedSeed } from './MissedDialog.tsx'
import { MissedGroups } from './MissedGroups.tsx'
import { MissedTable } from './MissedTable.tsx'

/** The others are offered once a group has been clicked. */
const FILTERS: Facet[] = ['Reason', 'Symbol', 'Side', 'Setup', 'Session']

function Listed({ all, onEdit }: { all: MissedView[]; onEdit(missed: MissedView): void }) {
  const [chosen, setChosen] = useState<Chosen>({})
  const choose = (facet: Facet, name: string | null) => setChosen({ ...chosen, [facet]: name ?? undefined })
  const { shown } = useShownAccounts()
  const period = useScope((scope) => scope.period)
  const { from = '', to = '9' } = daysIn(period, useToday())
  const list = all.filter(
    (one) =>
      one.day >= from && one.day <= to && shown.some(({ id }) => id === one.account) && matches(one, chosen),
  )
  return (
    <>
      <Group gap="xs">
        {FACET_NAMES.filter((facet) => FILTERS.includes(facet) || chosen[facet]).map((facet) => (
          <Select
            key={facet}
            flex="1 1 130px"
            maw={170}
            size="xs"
            aria-label={facet}
            placeholder={`Any ${facet.toLowerCase()}`}
            clearable
            clearButtonProps={{ 'aria-label': `Any ${facet.toLowerCase()}` }}
            data={[
              ...new Set([...groupMissed(all, facet).map(({ name }) => name), chosen[facet] ?? []].flat()),
            ]}
            value={chosen[facet] ?? null}
            onChange={(name) => choose(facet, name)}
          />
        ))}
      </Group>
      {list.length === 0 ? (
        <EmptyPanel
          title="No missed trades match"
          text="Clear the filters, or choose other accounts or another period at the top."
        />
      ) : (
        <>
          <MissedGroups list={list} onChoose={choose} />
          <Paper withBorder p="md">
            <MissedTable list={list} onEdit={onEdit} />
          </Paper>
        </>
      )}
    </>
  )
}

export function MissedPage() {
  const query = useAnswer('missed.list', {})
  const [seed, setSeed] = useState<MissedSeed>()
  useUndoKey()
  // A terminal's new bars send no event.
  const isUnfolding = ({ at, outcome }: MissedView) => !outcome.closed && at > query.dataUpdatedAt - 7 * DAY
  useAgeing(query, query.data?.some(isUnfolding) ?? false, MINUTE)
  const add =
    useAccounts().length > 0 ? (
      <Button onClick={() => setSeed({})}>Didn't Take It</Button>
    ) : (
      <Button component={Link} to="/accounts">
        Add an Account First
      </Button>
    )
  return (
    <Page
      title="Missed Trades"
      lead="Trades that you saw and did not take. They never count in P&L, limits or win rate."
      actions={Boolean(query.data?.length) && add}
    >
      <Loaded query={query} failure="Failed to fetch missed trades" height={420}>
        {(all) =>
          all.length > 0 ? (
            <Listed all={all} onEdit={setSeed} />
          ) : (
            <EmptyPanel
              title="No missed trades yet"
              text="Note a setup that you let go, and why. Price bars then show what it would have made."
            >
              {add}
            </EmptyPanel>
          )
        }
      </Loaded>
      {seed && <MissedDialog seed={seed} onClose={() => setSeed(undefined)} />}
    </Page>
  )
}
