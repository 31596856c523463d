import { Group, Paper, TextInput, UnstyledButton } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { useEffect, useRef } from 'react'
import { Link, useLocation, useSearchParams } from 'react-router-dom'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { Pnl } from '../figures/Figures.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { Pager } from '../../platform/ui/Pager.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { describeHit, Excerpt } from './hits.tsx'
import { containing, WITH_BACKTESTS } from '#shared/journal/query/filter.ts'
import { Hint } from '../../platform/ui/Texts.tsx'

const PAGE_SIZE = 20

function Search() {
  const zone = useZone()
  const [address] = useSearchParams()
  const [{ typed, page }, setSearch] = useVisitState('search', { typed: address.get('q') ?? '', page: 1 })
  const [text] = useDebouncedValue(typed.trim().slice(0, 200), 100)
  const query = useAnswer('notes.search', { text, page, pageSize: PAGE_SIZE })
  const box = useRef<HTMLInputElement>(null)
  useEffect(() => box.current?.focus(), [])
  return (
    <Page
      title="Search"
      lead="Trade notes, symbols, brokers' comments, plans, reviews, reflections, the notebook and the playbook, in every account."
      width={900}
    >
      <TextInput
        ref={box}
        aria-label="Search notes"
        placeholder={'Words, or "a phrase in quotes"'}
        size="md"
        leftSection={<IconSearch size={18} />}
        value={typed}
        onChange={(event) => setSearch({ typed: event.target.value, page: 1 })}
      />
      <Loaded query={query} failure="Failed to search" height={200}>
        {({ hits, total, page: shown }) => (
          <Paper withBorder className="divided" style={{ overflow: 'hidden' }}>
            {total === 0 && (
              <Empty
                title={text ? 'No notes match' : 'Search all that you have written'}
                text="A note must hold every word. The start of a word is enough."
              />
            )}
            {hits.map((hit) => {
              const { title, path } = describeHit(hit, zone)
              return (
                <UnstyledButton
                  key={hit.kind + hit.id}
                  component={Link}
                  to={path}
                  state={{ filter: [...containing('notes', text), ...WITH_BACKTESTS] }}
                  className="row-link"
                  px="md"
                  py="sm"
                >
                  <Group justify="space-between" wrap="nowrap" fz="sm" fw={600}>
                    <span style={{ overflowWrap: 'anywhere' }}>{title}</span>
                    {hit.kind === 'trade' && <Pnl amount={hit.trade.net} currency={hit.trade.currency} />}
                  </Group>
                  <Hint dir="auto" lineClamp={3} style={{ overflowWrap: 'anywhere' }}>
                    <Excerpt hit={hit} />
                  </Hint>
                </UnstyledButton>
              )
            })}
            {total > 0 && (
              <Pager
                page={shown}
                pageSize={PAGE_SIZE}
                total={total}
                onPage={(next) => setSearch({ typed, page: next })}
              />
            )}
          </Paper>
        )}
      </Loaded>
    </Page>
  )
}

/** A search asked for from this very screen starts afresh too. */
export function SearchPage() {
  return <Search key={useLocation().key} />
}
