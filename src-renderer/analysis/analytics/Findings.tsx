import { Group, Stack, Text } from '@mantine/core'
import type { Found, ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import type { Finding } from '#shared/analysis/analytics/findings.ts'
import type { TradingRule } from '#shared/analysis/analytics/tradingRules.ts'
import { counted } from '#shared/platform/text/words.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { adviceOn, isFromNotes, whatIsMissing, whyNone } from './advice.ts'
import { Leaks } from './Leaks.tsx'
import { useShowTrades } from './TradesBehind.tsx'
import { useFindings } from './useFindings.ts'

interface FindingsProps {
  analysis: ScopedAnalysis
  /** Which of the findings to show, if not all. */
  choose?(findings: Finding[]): Finding[]
  /** Which kinds of missing notes to mention. */
  about: ('results' | 'mind')[]
  onTry?(rule: TradingRule): void
}

function FindingList({ analysis, found, choose, about, onTry }: FindingsProps & { found: Found }) {
  const show = useShowTrades()
  const { unit, looked } = found
  const findings = choose?.(found.findings) ?? found.findings
  const isElsewhere = findings.length === 0 && found.findings.length > 0
  const otherTab = about.includes('mind') ? 'PnL Analysis' : 'Psychology Analysis'
  const notes = [
    looked > 0 &&
      `${counted(looked, 'comparison was', 'comparisons were')} made, and a finding must hold up after allowing for that many.`,
    found.ideas !== analysis.all.covered && 'Here a basket or a copied trade counts once, as one idea.',
    findings.some(isFromNotes) && 'A note that is written after a trade is coloured by its result.',
    ...whatIsMissing(analysis, about),
  ]
  return (
    <Stack gap="sm">
      {findings.length === 0 && (
        <Text size="sm">
          {isElsewhere ? `Nothing stands out here, but see the ${otherTab} tab.` : whyNone(analysis, found)}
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
      {about.includes('results') && <Leaks found={found} findings={findings} />}
    </Stack>
  )
}

export function Findings(props: FindingsProps) {
  const query = useFindings(props.analysis)
  return (
    <div aria-busy={query.isPlaceholderData}>
      <Loaded query={query} failure="Failed to look for findings" height={48}>
        {(found) => <FindingList {...props} found={found} />}
      </Loaded>
    </div>
  )
}
