import { Badge, Box, Button, Group, Stack, Text } from '@mantine/core'
import { useDeferredValue } from 'react'
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import { sameRule, type TradingRule } from '#shared/analysis/analytics/tradingRules.ts'
import type { Outcome, WhatIf as Comparison } from '#shared/analysis/analytics/whatIf.ts'
import { sameAccounts } from '#shared/journal/accounts/shownAccounts.ts'
import { where, type TradeFilter } from '#shared/journal/query/filter.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { Curve } from '../statistics/Curve.tsx'
import { choiceOf } from '../statistics/measure.ts'
import { Amount, Percent } from '../../journal/figures/Figures.tsx'
import { TextButton, TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint, Warning } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { nameOfRule } from './advice.ts'
import { RulePicker } from './RulePicker.tsx'
import { SideBySide, type Line } from './SideBySide.tsx'
import { useShowDay, useShowTrades } from './TradesBehind.tsx'

function Adopt({ rule, filter }: { rule: TradingRule; filter: TradeFilter }) {
  const named = filter.find(({ field }) => field === 'account')
  const accounts = named?.op === 'anyOf' ? named.value.map(String) : undefined
  const call = useClient()
  const held = useAnswer('analytics.commitments', {}).data
  const adopting = useAction('Failed to adopt the rule', () => call('analytics.adopt', { rule, accounts }))
  return held?.some((one) => sameAccounts(one.accounts, accounts) && sameRule(one.rule, rule)) ? (
    <Text size="sm">
      Adopted. <TextLink to="/challenge">The challenge</TextLink> tracks whether you keep it.
    </Text>
  ) : (
    <Button variant="light" {...adopting.buttonProps()}>
      Adopt This Rule
    </Button>
  )
}

function Outcomes({ real, withRule, unit }: Comparison) {
  const lines: Line<Outcome>[] = [
    ['Net', ({ net }) => <Amount unit={unit} value={net} />],
    ['Max drawdown', ({ maxDrawdown }) => <Amount unit={unit} value={-Number(maxDrawdown)} />],
    ['Win rate', ({ winRate }) => <Percent value={winRate} />],
    ['Trades taken', ({ trades }) => formatCount(trades)],
  ]
  return (
    <SideBySide
      aria-label="Real and with the rule"
      names={['Real', 'With the rule']}
      sides={[real, withRule]}
      lines={lines}
    />
  )
}

interface WhatIfProps {
  analysis: Analysis
  filter: TradeFilter
  rule: TradingRule
  onRule(rule: TradingRule): void
}

export function WhatIf({ analysis, filter, rule, onRule }: WhatIfProps) {
  // The core answers one call at a time, and the page's main figures must be asked for first.
  const scope = useDeferredValue(filter)
  const query = useAnswer('analytics.whatIf', {
    filter: scope,
    ...choiceOf(analysis.unit),
    rule,
  })
  const [show, showDay] = [useShowTrades(), useShowDay()]
  const { all, groups } = analysis
  const timed = groups.hour.reduce((count, { trades }) => count + trades, 0)
  const unjudged = rule.kind !== 'skip' || rule.by === 'session' ? all.trades - timed : 0
  return (
    <Panel title="What If" actions={<RulePicker rule={rule} groups={analysis.groups} onChange={onRule} />}>
      <Loaded query={query} failure="Failed to work out the rule" height={280}>
        {(comparison) => {
          const { real, withRule, unit } = comparison
          const skipped = real.trades - withRule.trades
          return (
            <Group align="flex-start">
              <Box flex="3 1 440px" miw={0}>
                {real.curve.length > 0 && (
                  <Curve
                    label="Running result, real and with the rule"
                    points={real.curve}
                    beside={withRule.curve}
                    besideName="With the rule"
                    unit={unit}
                    height={280}
                    onPickDay={showDay}
                  />
                )}
              </Box>
              <Box flex="1 1 320px">
                <Stack gap="xs" align="flex-start">
                  <Outcomes {...comparison} />
                  {unjudged > 0 && (
                    <Warning>
                      The rule cannot judge {counted(unjudged, 'trade')} with no opening time.
                    </Warning>
                  )}
                  {skipped === 0 ? (
                    unjudged === 0 && <Text size="sm">None of these trades broke this rule.</Text>
                  ) : (
                    <TextButton
                      size="sm"
                      onClick={() => show(`Left out by: ${nameOfRule(rule)}`, where({ forbiddenBy: rule }))}
                    >
                      See the {counted(skipped, 'trade')} left out
                    </TextButton>
                  )}
                  <SmallPrint component="div">
                    <Badge variant="light" color="yellow" c="var(--caution)" size="sm" tt="none" mr={6}>
                      Hindsight
                    </Badge>
                    The rule uses only what was known as each trade opened, but you chose it knowing how they
                    ended. Some rule always improves the past.
                    {rule.kind === 'skip' &&
                      rule.by === 'emotion' &&
                      ' An emotion that was noted afterwards is hindsight too.'}
                  </SmallPrint>
                  <Adopt rule={rule} filter={filter} />
                </Stack>
              </Box>
            </Group>
          )
        }}
      </Loaded>
    </Panel>
  )
}
