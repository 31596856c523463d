import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core'
import { Link } from 'react-router-dom'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { ListedNet, ListedResult } from '../../journal/trades/ListedFigures.tsx'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { formatLots } from '../../journal/figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { useScopeFilter } from '../../journal/filter/useFilter.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'

const SHOWN = 3

export function RecentTrades() {
  const recent = useAnswer('trades.page', { filter: useScopeFilter(), pageSize: SHOWN })
  const allTime = useScope((scope) => scope.period === 'all')
  const zone = useZone()
  return (
    <Panel
      title="Recent Trades"
      h="100%"
      actions={
        <TextLink to="/trades" size="sm">
          View All
        </TextLink>
      }
    >
      <Loaded query={recent} failure="Failed to fetch trades" height={200}>
        {({ trades }) =>
          trades.length === 0 ? (
            <Empty title={allTime ? 'No trades yet' : 'No trades in this period'}>
              <Button component={Link} to="/journal">
                Record Trade
              </Button>
            </Empty>
          ) : (
            trades.map(({ id, instrument, facts, result, net, currency, closedAt, openedAt, part }) => (
              <UnstyledButton
                key={id}
                component={Link}
                to={tradePath(id)}
                className="row-link"
                py="sm"
                style={{ borderTop: '1px solid var(--line)' }}
              >
                <Group justify="space-between" wrap="nowrap">
                  <Stack gap={2} miw={0}>
                    <Group gap={4} wrap="nowrap" fz="sm">
                      <Text inherit fw={700} truncate>
                        {instrument}
                      </Text>{' '}
                      <span className="figure">
                        {facts.side?.toLowerCase()} {facts.lots !== '0' && formatLots(facts.lots)}
                      </span>
                    </Group>
                    <SmallPrint>{formatMoment(part?.at ?? closedAt ?? openedAt, zone)}</SmallPrint>
                  </Stack>
                  <Stack gap={2} align="flex-end">
                    <Strong ta="right">
                      <ListedNet net={net} currency={currency} part={part} />
                    </Strong>
                    <ListedResult result={result} part={part} />
                  </Stack>
                </Group>
              </UnstyledButton>
            ))
          )
        }
      </Loaded>
    </Panel>
  )
}
