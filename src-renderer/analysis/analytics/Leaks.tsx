import { Badge, Group, Stack, Text } from '@mantine/core'
import type { Found } from '#shared/analysis/analytics/calls.ts'
import { inGroup, tradesOfGroup } from '#shared/analysis/analytics/dimensions.ts'
import type { Finding } from '#shared/analysis/analytics/findings.ts'
import { MOST_LEAKS } from '#shared/analysis/statistics/thresholds.ts'
import { formatIn } from '#shared/journal/columns/unit.ts'
import { counted } from '#shared/platform/text/words.ts'
import { Amount } from '../../journal/figures/Figures.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { Opens } from './Opens.tsx'

const isLeak = (finding: Finding) => finding.kind === 'gap' && finding.mean < Math.min(0, finding.restMean)

/** The groups that lost most, in the places that the `findings` beside them leave. */
export function Leaks({ found: { leaks, unit }, findings }: { found: Found; findings: Finding[] }) {
  const shown = leaks.slice(0, Math.max(0, MOST_LEAKS - findings.filter(isLeak).length))
  if (shown.length === 0) return null
  return (
    <Stack component="section" aria-label="Biggest leaks" gap={4}>
      <Group gap="xs">
        <Strong>Biggest leaks</Strong>
        <Badge variant="light" color="yellow" c="var(--caution)" size="sm" tt="none">
          Unproven
        </Badge>
      </Group>
      {shown
        .sort((a, b) => a.total - b.total)
        .map(({ by, value, trades, total, mean, restMean }) => {
          const subject = tradesOfGroup(by, isolated(value))
          return (
            <Text key={by} size="sm" style={{ overflowWrap: 'anywhere' }}>
              <Opens title={subject} filter={inGroup(by, value)} count="ideas">
                {subject}: <Amount unit={unit} value={total} />
              </Opens>
              <SmallPrint span ml="xs">
                {counted(trades, 'trade')} at {formatIn(unit, mean)} each, against {formatIn(unit, restMean)}{' '}
                for the others
              </SmallPrint>
            </Text>
          )
        })}
      <SmallPrint>Some group always comes last, so these could be luck. They may share trades.</SmallPrint>
    </Stack>
  )
}
