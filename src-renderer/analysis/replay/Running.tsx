import { Group, Stack, UnstyledButton } from '@mantine/core'
import { standingsAt, totalsOf, type Replayed, type Standing } from '#shared/analysis/replay/standing.ts'
import { pipOf } from '#shared/journal/instruments/pips.ts'
import { dateOf } from '#shared/platform/time/days.ts'
import { toWall } from '#shared/platform/time/zones.ts'
import { Pnl, RMultiple } from '../../journal/figures/Figures.tsx'
import { formatLots } from '../../journal/figures/prices.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { dotted, isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint, Strong } from '../../platform/ui/Texts.tsx'

const MOST_LISTED = 30
const PIPS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1, signDisplay: 'exceptZero' })

interface RunningProps {
  positions: Replayed[]
  at: number
  /** Closings before this are another day's. */
  since: number
  charted: string
  onChart(id: string): void
}

function Line({ standing: { position, isOpen, openLots, move, result } }: { standing: Standing }) {
  const { instrument, side, openedAt, currency, risk, assumed } = position
  const opened = dateOf(toWall(useZone(), openedAt)).format('ddd HH:mm')
  const pips = move === undefined ? undefined : `${PIPS.format(move / pipOf(instrument))} pips`
  return (
    <Group justify="space-between" wrap="nowrap" gap="xs" align="flex-start">
      <div>
        <Strong>
          {isolated(instrument)} {side?.toLowerCase()}
        </Strong>
        <SmallPrint>{dotted([opened, isOpen ? `${formatLots(openLots)} open` : 'closed', pips])}</SmallPrint>
      </div>
      <Stack gap={0} align="flex-end">
        <Strong>
          <Pnl amount={result} currency={currency} />
        </Strong>
        {result !== undefined && risk && (
          <SmallPrint>
            <RMultiple r={result / risk} assumed={assumed} />
          </SmallPrint>
        )}
      </Stack>
    </Group>
  )
}

/** The result so far, in all and for each position that has opened. */
export function Running({ positions, at, since, charted, onChart }: RunningProps) {
  const held = positions.filter(({ openedAt, closedAt }) => openedAt <= at && (closedAt ?? Infinity) > at)
  const series = new Map(held.map(({ account, symbol }) => [account + symbol, { account, symbol }]))
  const quotes = useAnswer('replay.quotes', { series: [...series.values()], until: at }, { gcTime: 5000 })
  const standings = standingsAt(positions, quotes.data ?? [], at)
  return (
    <Panel title="Running Result">
      {quotes.error && <Failure query={quotes} failure="Failed to read the price bars" />}
      {standings.length === 0 && <Hint>No position yet.</Hint>}
      <Stack gap={4}>
        {totalsOf(standings, since).map(({ currency, closed, floating }) => (
          <Group key={currency} justify="space-between" gap="xs" mb="xs">
            <Figure label="Closed" size={15} explanation="What has been closed so far, after costs.">
              <Pnl amount={closed} currency={currency} />
            </Figure>
            <Figure
              label="Open"
              size={15}
              explanation="What is still open, at the last bar's close, before costs."
            >
              <Pnl amount={floating} currency={currency} />
            </Figure>
            <Figure label="Together" size={15}>
              <Pnl
                amount={floating === undefined ? undefined : Number(closed) + floating}
                currency={currency}
              />
            </Figure>
          </Group>
        ))}
        {standings
          .slice(-MOST_LISTED)
          .toReversed()
          .map((standing) => (
            <UnstyledButton
              key={standing.position.id}
              className="replay-position"
              aria-pressed={standing.position.id === charted}
              onClick={() => onChart(standing.position.id)}
            >
              <Line standing={standing} />
            </UnstyledButton>
          ))}
      </Stack>
    </Panel>
  )
}
