import { Group } from '@mantine/core'
import { IconPhoto, IconTrash } from '@tabler/icons-react'
import { Link, useNavigate, useSearchParams } from 'react-router-dom'
import {
  CompletedCard,
  ExpectancyCard,
  TotalPnlCard,
  TotalTradesCard,
  WinRateCard,
} from '../../analysis/statistics/StatCards.tsx'
import { ExportMenu } from '../../sources/exporting/ExportMenu.tsx'
import { UnmatchedNotice } from '../../journal/twins/UnmatchedNotice.tsx'
import { useSummary } from '../../analysis/statistics/measure.ts'
import { UnitSwitch } from '../../analysis/statistics/UnitSwitch.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { StatRow } from '../../platform/ui/StatCard.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { PurgeButton } from '../../journal/trades/PurgeButton.tsx'
import { RecoveredNotesNotice } from '../../journal/trades/RecoveredNotes.tsx'
import { TradeDialog } from '../../journal/trades/TradeDialog.tsx'
import { Filtered } from '../../journal/filter/FilterBar.tsx'
import { TradeList } from '../../journal/trades/TradeList.tsx'
import { useScrolls } from '../../journal/trades/useTableLayout.ts'
import { useUndoKey } from '../../journal/undo/undo.tsx'
import { useFilter } from '../../journal/filter/useFilter.ts'
import { QuietButton } from '../../platform/ui/Buttons.tsx'
import { NoTrades } from '../../sources/importing/NoTrades.tsx'

export function TradesPage() {
  const filter = useFilter()
  const summary = useSummary(filter)
  useUndoKey()
  const navigate = useNavigate()
  const [address, setAddress] = useSearchParams()
  const opened = address.get('trade')
  const show = (params: Record<string, string>) =>
    setAddress(params, { replace: true, preventScrollReset: true })

  return (
    <Page
      title="Trading History"
      className={useScrolls() ? 'one-list' : undefined}
      lead="Closed trades go by their closing time, open ones by their opening time."
      actions={
        <>
          <UnitSwitch />
          <QuietButton component={Link} to="/trades/gallery" leftSection={<IconPhoto size={16} />}>
            Gallery
          </QuietButton>
          <QuietButton component={Link} to="/trades/trash" leftSection={<IconTrash size={16} />}>
            Trash
          </QuietButton>
          <ExportMenu filter={filter} />
        </>
      }
    >
      <Filtered>
        <Loaded query={summary} failure="Failed to fetch trades" height={112}>
          {(figures) => (
            <StatRow className="trade-figures">
              <TotalTradesCard summary={figures} />
              <CompletedCard summary={figures} />
              <WinRateCard summary={figures} />
              <TotalPnlCard summary={figures} />
              <ExpectancyCard summary={figures} label="Expectancy R" />
            </StatRow>
          )}
        </Loaded>
        <RecoveredNotesNotice />
        <UnmatchedNotice />
        <TradeList
          filter={filter}
          whenEmpty={
            filter.length > 0 ? (
              <Empty
                title="No trades match these filters"
                text="Clear the filters, or choose other accounts at the top."
              />
            ) : (
              <NoTrades text="Import a MetaTrader statement, or record a trade by hand." />
            )
          }

          onEdit={({ id }) => show({ trade: id })}
          onClose={({ id }) => show({ trade: id, close: '1' })}
        />
      </Filtered>
      <Group>
        <PurgeButton />
      </Group>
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
