import { Group, Paper, SimpleGrid } from '@mantine/core'
import { IconListDetails } from '@tabler/icons-react'
import { useState } from 'react'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { GALLERY_PAGE, type PicturedTrade } from '#shared/journal/screenshots/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Page } from '../../platform/ui/Page.tsx'
import { Pager } from '../../platform/ui/Pager.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { Pnl, RMultiple } from '../figures/Figures.tsx'
import { Filtered } from '../filter/FilterBar.tsx'
import { useFilter } from '../filter/useFilter.ts'
import { Thumbnails } from '../screenshots/Thumbnails.tsx'
import { describeTrade } from '../trades/describeTrade.ts'

const ON_A_CARD = 2

function Card({ trade, pictures, filter }: PicturedTrade & { filter: TradeFilter }) {
  const hashes = Object.keys(pictures)
  const more = hashes.length > ON_A_CARD && `${hashes.length} pictures`
  const moment = formatMoment(trade.closedAt ?? trade.openedAt, useZone())
  return (
    <Paper component="article" withBorder p="sm" miw={0}>
      <Group gap="xs" fz="sm" fw={600}>
        <TextLink to={tradePath(trade.id)} state={{ filter }} mr="auto">
          {describeTrade(trade)}
        </TextLink>
        <span>{trade.r !== undefined && <RMultiple r={trade.r} assumed={trade.assumed} />}</span>
        {(trade.idea?.nets ?? [trade]).map(({ net, currency }) => (
          <Pnl key={currency} amount={net} currency={currency} />
        ))}
      </Group>
      <SmallPrint mb="xs" truncate>
        {dotted([moment, trade.notes.setup, more])}
      </SmallPrint>
      <SimpleGrid cols={ON_A_CARD} spacing="xs">
        <Thumbnails hashes={hashes.slice(0, ON_A_CARD)} pictures={pictures} trade={trade.id} />
      </SimpleGrid>
    </Paper>
  )
}

function Cards({ filter }: { filter: TradeFilter }) {
  const [wanted, setPage] = useState(1)
  const query = useAnswer('screenshots.gallery', { filter, page: wanted })
  function turnTo(page: number) {
    setPage(page)
    scrollTo({ top: 0 })
  }
  return (
    <Loaded query={query} failure="Failed to fetch the pictures" height={420}>
      {({ trades, total, page }) =>
        total === 0 ? (
          <EmptyPanel
            title="None of these trades has a screenshot"
            text="Open a trade and paste a chart, or widen the filter."
          />
        ) : (
          <>
            <SimpleGrid cols={{ base: 1, lg: 2 }}>
              {trades.map((one) => (
                <Card key={one.trade.id} {...one} filter={filter} />
              ))}
            </SimpleGrid>
            <Pager page={page} pageSize={GALLERY_PAGE} total={total} onPage={turnTo} />
          </>
        )
      }
    </Loaded>
  )
}

export function GalleryPage() {
  const filter = useFilter()
  return (
    <Page
      title="Gallery"
      lead="The screenshots of the filtered trades, newest first."
      actions={
        <LinkButton to="/trades" leftSection={<IconListDetails size={16} />}>
          List
        </LinkButton>
      }
    >
      <Filtered>
        <Cards key={JSON.stringify(filter)} filter={filter} />
      </Filtered>
    </Page>
  )
}
