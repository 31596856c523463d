import { Group, Stack, ThemeIcon, Tooltip, UnstyledButton, VisuallyHidden } from '@mantine/core'
import { IconCheck, IconX } from '@tabler/icons-react'
import type { Commitment } from '#shared/analysis/analytics/calls.ts'
import { CHALLENGE_DAYS } from '#shared/discipline/challenge/progress.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import type { Period } from '#shared/platform/time/periods.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { viewOf } from '#shared/journal/accounts/shownAccounts.ts'
import { inAccounts } from '#shared/journal/query/filter.ts'
import { breachesOf } from '#shared/analysis/analytics/tradingRules.ts'
import { useAccounts, useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { nameOfRule } from '../../analysis/analytics/advice.ts'
import { TradesBehind, useShowTrades } from '../../analysis/analytics/TradesBehind.tsx'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { TextButton, TextLink } from '../../platform/ui/Links.tsx'
import { Hint, Strong } from '../../platform/ui/Texts.tsx'

function AdoptedRule({ id, rule, accounts, adoptedAt, days }: Commitment) {
  const call = useClient()
  const show = useShowTrades()
  const since = formatDay(dayOf(useZone(), adoptedAt))
  const all = useAccounts()
  const view = accounts && viewOf(all, { ids: accounts })
  const where = view?.isChosen && view.name
  const dropping = useAction('Failed to stop tracking the rule', () => call('analytics.drop', { id }))
  const name = nameOfRule(rule)
  const kept = days.filter(({ broken }) => broken === 0).length
  const breaches = days.reduce((count, { broken }) => count + broken, 0)
  const showBreaches = (period?: Period) =>
    show(`Trades that broke: ${name}`, [
      ...(accounts ? inAccounts(accounts.map((id) => ({ id }))) : []),
      ...breachesOf(rule, adoptedAt, period),
    ])
  return (
    <Stack component="article" aria-label={name} gap={6} py="xs">
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <div>
          <Strong style={{ overflowWrap: 'anywhere' }}>
            {name}
            {where && `, in ${isolated(where)}`}
          </Strong>
          <Hint>
            {days.length === 0
              ? `No trade has opened since you adopted it on ${since}.`
              : `Kept on ${formatCount(kept)} of ${counted(days.length, 'trading day')} since ${since}. `}
            {breaches > 0 && (
              <TextButton onClick={() => showBreaches()}>
                See the {counted(breaches, 'trade')} that broke it
              </TextButton>
            )}
          </Hint>
        </div>
        <SmallButton flex="none" {...dropping.buttonProps()}>
          Stop Tracking
        </SmallButton>
      </Group>
      <Group gap={4} align="flex-start">
        {days.slice(-CHALLENGE_DAYS).map(({ day, broken }) => {
          const label = `${formatDay(day)}: ${broken > 0 ? `broken by ${counted(broken, 'trade')}` : 'kept'}`
          return (
            <Tooltip key={day} label={label}>
              {broken > 0 ? (
                <UnstyledButton aria-label={label} onClick={() => showBreaches({ from: day, to: day })}>
                  <ThemeIcon size={24} radius="sm" variant="light" color="yellow" c="var(--caution)">
                    <IconX size={15} />
                  </ThemeIcon>
                </UnstyledButton>
              ) : (
                <ThemeIcon size={24} radius="sm" variant="light">
                  <IconCheck size={15} aria-hidden />
                  <VisuallyHidden>{label}</VisuallyHidden>
                </ThemeIcon>
              )}
            </Tooltip>
          )
        })}
      </Group>
    </Stack>
  )
}

export function AdoptedRules() {
  const query = useAnswer('analytics.commitments', {})
  return (
    <Panel title="Your Rules">
      <Loaded query={query} failure="Failed to fetch your rules" height={22}>
        {(commitments) =>
          commitments.length === 0 ? (
            <Hint>
              Try a rule on your history under What If in <TextLink to="/analytics">Analytics</TextLink>.
              Adopt it, and your real trades show here whether you kept it.
            </Hint>
          ) : (
            <TradesBehind filter={[]}>
              <div className="divided">
                {commitments.map((commitment) => (
                  <AdoptedRule key={commitment.id} {...commitment} />
                ))}
              </div>
            </TradesBehind>
          )
        }
      </Loaded>
    </Panel>
  )
}
