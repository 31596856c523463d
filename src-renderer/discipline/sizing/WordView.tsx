import { CloseButton, Group, Paper, Stack, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import { HABIT_TEXTS } from '#shared/analysis/analytics/habits.ts'
import type { Asked, PastTrades, Word } from '#shared/discipline/sizing/word.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { counted } from '#shared/platform/text/words.ts'
import { nameOfRule } from '../../analysis/analytics/advice.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { useWordSwitch } from './useWordSwitch.ts'

const REMEMBERED = 100

const VERDICTS: Record<PastTrades['verdict'], string> = {
  worse: 'Worse than your other trades, by more than luck.',
  better: 'Better than your other trades, by more than luck.',
  couldBeLuck: 'Unproven: it could be luck.',
  tooFew: 'Unproven: too few to judge.',
}

function Point({ point, currency }: { point: Word['points'][number]; currency: string }) {
  const { past } = point
  const figures = past && (
    <>
      <b>
        {counted(past.trades, 'trade')}, {formatMoney(past.total, currency, { signed: true })}
      </b>
      . {VERDICTS[past.verdict]}
    </>
  )
  if ('habit' in point)
    return (
      <Text size="xs">
        {HABIT_TEXTS[point.habit].name}: {figures ?? 'no such trade on your record.'}
      </Text>
    )
  return (
    <Text size="xs">
      <b>{nameOfRule(point.rule)}.</b> {figures && <>Trades against it: {figures}</>}
    </Text>
  )
}

interface WordViewProps extends Partial<Asked> {
  account: string
}

function Speaking({ account, symbol, lots, emotion, onOff }: WordViewProps & { onOff(): void }) {
  const { draft, change } = useDraft('word', (): { said: string[] } => ({ said: [] }))
  // What is on screen is stored as said at once, but stays until it is dismissed or its moment passes.
  const [heard, setHeard] = useState(draft.said)
  const typed = useMemo(
    () => (symbol && lots ? { symbol, lots, emotion } : undefined),
    [symbol, lots, emotion],
  )
  // A half-typed stop gives a size that nobody is asking for.
  const [asked] = useDebouncedValue(typed, 500)
  const query = useAnswer('companion.word', { account, asked, heard })
  useAgeing(query, true, 30_000)
  const word = query.data
  const points = word?.points.filter(({ key }) => !heard.includes(key)) ?? []
  const remember = useEffectEvent(() => {
    const fresh = points.map(({ key }) => key).filter((key) => !draft.said.includes(key))
    if (fresh.length > 0) change({ said: [...draft.said, ...fresh].slice(-REMEMBERED) })
  })
  useEffect(() => remember(), [word])
  if (!word || points.length === 0) return null

  return (
    <Paper
      component="section"
      aria-label="Before you trade"
      aria-live="polite"
      withBorder
      px="sm"
      py={6}
      style={{ borderColor: 'var(--caution)', overflowWrap: 'anywhere' }}
    >
      <Stack gap={3}>
        <Group gap={6} wrap="nowrap">
          <Text size="xs" fw={700} c="var(--caution)" flex={1}>
            {points.some((point) => 'rule' in point)
              ? 'A trade now would break your rule'
              : 'Your last trade was a loss'}
          </Text>
          <SmallPrint>
            <TextButton onClick={onOff}>Turn off</TextButton>
          </SmallPrint>
          <CloseButton size="sm" aria-label="Dismiss" onClick={() => setHeard(draft.said)} />
        </Group>
        {points.map((point) => (
          <Point key={point.key} point={point} currency={word.currency} />
        ))}
        {word.accounts > 1 && points.some(({ past }) => past) && (
          <SmallPrint>
            From your {word.accounts} {word.currency} accounts of this kind.
          </SmallPrint>
        )}
        {word.plan && (
          <Text size="xs" dir="auto" mah={68} style={{ whiteSpace: 'pre-line', overflowY: 'auto' }}>
            <b>Today's plan:</b> {word.plan.replaceAll(/\n\s*\n/g, '\n')}
          </Text>
        )}
      </Stack>
    </Paper>
  )
}

/** Today's plan and the trader's own record, just after a loss or before a rule is broken. It never takes the focus. */
export function WordView(props: WordViewProps) {
  const [isOn, setOn] = useWordSwitch()
  function turnOff() {
    setOn(false)
    toastWithUndo('Reminders Are Off', 'Turn them on again in Settings.', async () => setOn(true))
  }
  return isOn && <Speaking {...props} onOff={turnOff} />
}
