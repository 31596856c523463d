import { Group, Paper, Progress, SegmentedControl, SimpleGrid, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Scores as Worked } from '#shared/analysis/analytics/scores.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Unknown } from '../../journal/figures/Figures.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { useShowTrades } from './TradesBehind.tsx'

export const RECENT_CHOICES = [10, 25, 50, 100] as const

interface ScoreProps {
  label: string
  value: string | undefined
  /** Out of 100. */
  fill?: number | null
  formula: string
  /** What went into it. */
  workings: [name: string, figure: string][]
  children?: ReactNode
}

function Score({ label, value, fill, formula, workings, children }: ScoreProps) {
  return (
    <Paper component="section" aria-label={label} withBorder p="md" miw={0}>
      <Hint fw={500}>{label}</Hint>
      <Text className="figure" fz={26} fw={650} lh={1.3} truncate>
        {value ?? <Unknown />}
      </Text>
      {typeof fill === 'number' && (
        <Progress value={fill} size="sm" my={6} color="var(--accent)" aria-label={label} />
      )}
      <SmallPrint my={6}>{formula}</SmallPrint>
      {workings.map(([name, figure]) => (
        <Group key={name} justify="space-between" wrap="nowrap" align="flex-start" gap="xs" py={1}>
          <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
            {name}
          </Text>
          <Text size="sm" className="figure">
            {figure}
          </Text>
        </Group>
      ))}
      {children}
    </Paper>
  )
}

interface ScoresProps {
  scores: Worked
  recent: number
  onRecent(count: number): void
}

export function Scores({ scores, recent, onRecent }: ScoresProps) {
  const show = useShowTrades()
  const { trades, emotions, fearAndGreed, checks, discipline } = scores
  const noEmotion = (
    <Text size="sm">None of these trades has an emotion to go by. Add one on a trade's page.</Text>
  )
  return (
    <>
      <Group justify="space-between">
        <TextButton
          size="sm"
          onClick={() =>
            show(`Your last ${counted(trades, 'trade')}`, [{ field: 'closed', op: 'latest', value: recent }])
          }
        >
          Based on last {counted(trades, 'trade')}
        </TextButton>
        <SegmentedControl
          size="xs"
          aria-label="Latest trades"
          data={RECENT_CHOICES.map((count) => ({ value: String(count), label: `Last ${count}` }))}
          value={String(recent)}
          onChange={(count) => onRecent(Number(count))}
        />
      </Group>
      <SimpleGrid cols={3}>
        <Score
          label="Emotional State"
          value={emotions[0]?.emotion}
          formula="The emotion that you named most often."
          workings={emotions
            .slice(0, 6)
            .map(({ emotion, trades: count }) => [emotion, counted(count, 'trade')])}
        >
          {emotions.length === 0 && noEmotion}
        </Score>
        <Score
          label="Fear & Greed"
          value={fearAndGreed === null ? undefined : `${fearAndGreed.toFixed(0)}/100`}
          fill={fearAndGreed}
          formula="Your emotions on average, from fear at 0 to greed at 100. Weigh your own in Fields & Tags."
          workings={emotions.flatMap(({ emotion, trades: count, weight }) =>
            weight === null ? [] : [[emotion, `${count} × ${weight}`]],
          )}
        >
          {fearAndGreed === null && noEmotion}
        </Score>
        <Score
          label="Discipline"
          value={discipline === null ? undefined : `${discipline.toFixed(1)}/10`}
          fill={discipline && discipline * 10}
          formula="10 × checks passed ÷ checks that could be made."
          workings={checks.map(({ name, passed, asked }) => [
            name,
            asked > 0 ? `${formatCount(passed)} of ${formatCount(asked)}` : '–',
          ])}
        />
      </SimpleGrid>
    </>
  )
}
