import { Button } from '@mantine/core'
import { IconTrash } from '@tabler/icons-react'
import { Link, useLocation, useNavigate, useSearchParams } from 'react-router-dom'
import {
  CompletedCard,
  ExpectancyCard,
  TotalPnlCard,
  TotalTradesCard,
  WinRateCard,
} from '../dashboard/StatCards.tsx'
import { ExportMenu } from '../exporting/ExportMenu.tsx'
import { Lookalikes } from '../lookalikes/Lookalikes.tsx'
import { useAnswer } from '../shell/queries.ts'
import { Page } from '../ui/Page.tsx'
import { StatRow } from '../ui/StatCard.tsx'
import { Loaded } from '../ui/States.tsx'
import { PurgeButton } from './PurgeButton.tsx'
import { RecoveredNotesNotice } from './RecoveredNotes.tsx'
import { TradeDialog } from './TradeDialog.tsx'
import { TradeFilters } from './TradeFilters.tsx'
import { TradeList } from './TradeList.tsx'
import type { TradeListing } from './tradePath.ts'
import { useUndoKey } from './undo.tsx'
import { useListFilter } from './useListFilter.ts'

export function TradesPage() {
  // Another screen can open the list with a filter.
  const given: TradeListing | null = useLocation().state
  const { filter, isFiltered, controls } = useListFilter(given?.filter)
  const summary = useAnswer('statistics.summary', { filter })
  useUndoKey()
  const navigate = useNavigate()
  const [address, setAddress] = useSearchParams()
  const opened = address.get('trade')
  const show = (params: Record<string, string>) =>
    setAddress(params, { replace: true, preventScrollReset: true })

  return (
    <Page
      title="Trading History"
      lead="Closed trades go by their closing time, open ones by their opening time."
      actions={
        <>
          <Button
            variant="subtle"
            color="gray"
            c="dimmed"
            component={Link}
            to="/trades/trash"
            leftSection={<IconTrash size={16} />}
          >
            Trash
          </Button>
          <ExportMenu filter={filter} />
          <PurgeButton />
        </>
      }
    >
      <Loaded query={summary} failure="Failed to fetch trades" height={112}>
        {(figures) => (
          <StatRow cols={{ base: 3, sm: 5 }} spacing={{ base: 'xs', lg: 'md' }}>
            <TotalTradesCard summary={figures} />
            <CompletedCard summary={figures} />
            <WinRateCard summary={figures} />
            <TotalPnlCard summary={figures} />
            <ExpectancyCard summary={figures} label="Expectancy R" />
          </StatRow>
        )}
      </Loaded>
      <RecoveredNotesNotice />
      <Lookalikes />
      <TradeFilters {...controls} />
      <TradeList
        filter={filter}
        isFiltered={isFiltered}
        onEdit={({ id }) => show({ trade: id })}
        onClose={({ id }) => show({ trade: id, close: '1' })}
      />
      {opened && (
        <TradeDialog
          key={opened}
          id={opened}
          closing={address.has('close')}
          onDone={() => show({})}
          onReopen={() => navigate(`/trades?${address}`, { replace: true, preventScrollReset: true })}
        />
      )}
    </Page>
  )
}
