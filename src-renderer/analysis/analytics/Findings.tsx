import { Group, Stack, Text } from '@mantine/core'
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import type { Finding } from '#shared/analysis/analytics/findings.ts'
import type { TradingRule } from '#shared/analysis/analytics/tradingRules.ts'
import { counted } from '#shared/platform/text/words.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { adviceOn, isFromNotes, whatIsMissing, whyNone } from './advice.ts'
import { Leaks } from './Leaks.tsx'
import { useShowTrades } from './TradesBehind.tsx'

interface FindingsProps {
  analysis: Analysis
  findings: Finding[]
  /** Which kinds of missing notes to mention. */
  about: ('results' | 'mind')[]
  onTry?(rule: TradingRule): void
}

export function Findings({ analysis, findings, about, onTry }: FindingsProps) {
  const show = useShowTrades()
  const { unit, looked } = analysis
  const isElsewhere = findings.length === 0 && analysis.findings.length > 0
  const otherTab = about.includes('mind') ? 'PnL Analysis' : 'Psychology Analysis'
  const notes = [
    looked > 0 &&
      `${counted(looked, 'comparison was', 'comparisons were')} made, and a finding must hold up after allowing for that many.`,
    analysis.ideas !== analysis.all.covered && 'Here a basket or a copied trade counts once, as one idea.',
    findings.some(isFromNotes) && 'A note that is written after a trade is coloured by its result.',
    ...whatIsMissing(analysis, about),
  ]
  return (
    <Stack gap="sm">
      {findings.length === 0 && (
        <Text size="sm">
          {isElsewhere ? `Nothing stands out here, but see the ${otherTab} tab.` : whyNone(analysis)}
        </Text>
      )}
      {findings.map((finding) => {
        const { subject, claim, evidence, step, filter, rule } = adviceOn(finding, unit)
        return (
          <article key={claim} style={{ overflowWrap: 'anywhere' }}>
            <Strong>{claim}</Strong>
            <Text size="sm">
              {evidence} {step}
            </Text>
            <Group gap="md" className="screen-only">
              <TextButton size="sm" onClick={() => show(subject, filter, 'ideas')}>
                See the trades
              </TextButton>
              {rule && onTry && (
                <TextButton size="sm" onClick={() => onTry(rule)}>
                  What if I skipped them?
                </TextButton>
              )}
            </Group>
          </article>
        )
      })}
      <SmallPrint>{notes.filter(Boolean).join(' ')}</SmallPrint>
      {about.includes('results') && <Leaks analysis={analysis} findings={findings} />}
    </Stack>
  )
}
