import { Group, Stack, Text } from '@mantine/core'
import { FEWEST_DAYS, HORIZON, type Chance, type Odds } from '#shared/discipline/programmes/chance.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'

const SCALE_NAMES: Record<number, string> = {
  0.5: 'At half the risk',
  1: 'At your present risk',
  2: 'At double the risk',
}

/** Past days never make the future certain. */
const percent = (share: number) =>
  share > 99 ? 'over 99%' : share < 1 ? 'under 1%' : `${Math.round(share)}%`

function OddsFigure({ odds: { scale, target, floor, range, days } }: { odds: Odds }) {
  const [low, high] = range.map(Math.round)
  const neither = 100 - target - floor
  return (
    <Stack gap={0} flex="1 1 190px">
      <Figure
        label={SCALE_NAMES[scale] ?? ''}
        size={22}
        explanation="The share of runs that reached the target before either floor."
      >
        {percent(target)}
        {low !== high && <Text span size="sm">{` could be ${low}% to ${high}%`}</Text>}
      </Figure>
      <SmallPrint>
        A breach first: {percent(floor)}
        {neither >= 1 && `. Neither in ${HORIZON} days: ${percent(neither)}`}
      </SmallPrint>
      {days !== undefined && <SmallPrint>Usually takes {counted(days, 'trading day')}</SmallPrint>}
    </Stack>
  )
}

function ChanceView({ chance: { days, odds } }: { chance: Chance }) {
  if (odds.length === 0)
    return (
      <Hint>
        It takes {FEWEST_DAYS} finished days of trading to estimate this, and you have {days}. A programme's
        earlier logins count too.
      </Hint>
    )
  return (
    <Stack gap="sm">
      <Group align="flex-start">
        {odds.map((one) => (
          <OddsFigure key={one.scale} odds={one} />
        ))}
      </Group>
      <SmallPrint>
        Your last {days} trading days are drawn at random, starting from today's balance. This assumes more
        days like them, at the same sizes, each unaffected by the last. The range allows for their having been
        lucky or unlucky. Floating losses, minimum days and a best-day rule are not counted.
      </SmallPrint>
    </Stack>
  )
}

/** Nothing for an account with no target left to reach. */
export function ChancePanel({ account, isInner }: { account: string; isInner?: boolean }) {
  const query = useAnswer('programmes.chance', { account })
  if (query.error) return <Failure query={query} failure="Failed to work out the chance" />
  if (!query.data) return null
  return (
    <Panel title="Chance of Reaching the Target" p={isInner ? 'sm' : 'md'}>
      <ChanceView chance={query.data} />
    </Panel>
  )
}
