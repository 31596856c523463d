import { Badge, Group, Loader, Stack, Switch, Text } from '@mantine/core'
import type { FeedView } from '#shared/sources/terminals/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { accountPath } from '../../journal/accounts/accountPath.ts'
import { SendsToTrash } from '../../journal/accounts/DeletedAccount.tsx'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { Hint, Strong } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { Heard } from './Heard.tsx'

function Question({ id, question }: FeedView) {
  const answer = useAction('Failed to save your answer', (sameAccount: boolean) =>
    callOwn('terminals.answer', { id, sameAccount }),
  )
  return (
    <Problem>
      {question}
      <Group gap="xs" mt="xs">
        <SmallButton disabled={answer.isPending} onClick={() => answer.mutate(true)}>
          Same Account
        </SmallButton>
        <SmallButton disabled={answer.isPending} onClick={() => answer.mutate(false)}>
          Another Account
        </SmallButton>
      </Group>
    </Problem>
  )
}

function Pictures({ id, pictures }: FeedView) {
  const allow = useAction('Failed to save your choice', (allowed: boolean) =>
    callOwn('terminals.allowPictures', { id, pictures: allowed }),
  )
  return (
    <Switch
      label="Save my chart at entry, stop moves and exit"
      description="A picture of the symbol's open chart, with all that is on it, goes onto the trade and syncs like any screenshot."
      checked={allow.isPending ? allow.variables : pictures}
      onChange={({ currentTarget }) => allow.mutate(currentTarget.checked)}
    />
  )
}

function Feed({ feed, now }: { feed: FeedView; now: number }) {
  const { id, name, account, platform, figures, paused, unexplained, beyondMaxBars } = feed
  const pause = useAction('Failed to change the capture', () =>
    callOwn('terminals.pause', { id, paused: !paused }),
  )
  const money = (amount: string) => formatMoney(amount, figures?.currency ?? 'USD')
  return (
    <Stack component="li" aria-label={name} gap="xs" py="sm">
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <div>
          <Group gap="xs">
            <Strong className="prose">
              {account ? <TextLink to={accountPath(account)}>{name}</TextLink> : name}
            </Strong>
            {paused ? (
              <Badge tt="none" variant="light" color="gray">
                Paused
              </Badge>
            ) : (
              <Heard at={feed.heardAt} now={now} />
            )}
          </Group>
          {figures && (
            <Hint mt={2} style={{ fontVariantNumeric: 'tabular-nums' }}>
              {platform?.toUpperCase()} · Balance {money(figures.balance)} · Equity {money(figures.equity)} ·{' '}
              {counted(figures.openPositions, 'open position')}
            </Hint>
          )}
        </div>
        <SmallButton flex="none" {...pause.buttonProps()}>
          {paused ? 'Resume' : 'Pause'}
        </SmallButton>
      </Group>
      {feed.readingHistory && (
        <Group gap="xs" c="dimmed" fz="sm">
          <Loader size="xs" /> Reading the history...
        </Group>
      )}
      {!paused && <SendsToTrash account={account} />}
      {feed.question && <Question {...feed} />}
      {feed.problem && <Problem>{feed.problem}</Problem>}
      {unexplained && !paused && (
        <Problem>
          The terminal's balance differs from its history by {money(unexplained)}.{' '}
          {platform === 'mt4'
            ? 'In MetaTrader, right-click the Account History tab and choose All History.'
            : 'The broker may no longer list the oldest deals. Import an older statement to add them.'}
        </Problem>
      )}
      {feed.isOutdated && !paused && (
        <Text size="sm">
          Its exporter is an older one, which sends no H1 or D1 bars{platform === 'mt5' && ', no news'} and no
          chart pictures. Update it under Terminals, compile it, and start it again.
        </Text>
      )}
      {account && !paused && (feed.pictures || !feed.isOutdated) && <Pictures {...feed} />}
      {beyondMaxBars && !paused && (
        <Hint>
          Price bars are missing for {counted(beyondMaxBars.days, 'day')}, since MetaTrader keeps only{' '}
          {formatCount(beyondMaxBars.maxBars)} bars. Under Tools › Options › Charts, raise Max bars in chart
          to 1,000,000, and restart MetaTrader.
        </Hint>
      )}
    </Stack>
  )
}

export function FeedList({ feeds, now }: { feeds: FeedView[]; now: number }) {
  return (
    <Panel title="Captured Accounts" pb={4}>
      <ul className="divided">
        {feeds.map((feed) => (
          <Feed key={feed.id} feed={feed} now={now} />
        ))}
      </ul>
    </Panel>
  )
}
