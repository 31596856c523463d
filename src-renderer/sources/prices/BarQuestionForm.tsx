import { Autocomplete, Button, Group, Select, Stack, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { BarAnswers, BarQuestion } from '#shared/sources/prices/calls.ts'
import { ClockSelect } from '../../journal/accounts/ClockSelect.tsx'
import { callOwn } from '../../platform/api/session.ts'
import { useBarFiles } from './droppedBars.ts'

/** Or Enter would close the dialog with nothing imported. */
const takeFocus = (button: HTMLButtonElement | null) => button?.focus()

export function BarQuestionForm({
  question,
  onAnswer,
}: {
  question: BarQuestion
  onAnswer(answers: BarAnswers): void
}) {
  const { text, asks, likely } = question
  const suggested = useBarFiles((state) => state.suggested)
  const [account, setAccount] = useState(likely.account ?? suggested?.account)
  const [symbol, setSymbol] = useState(likely.symbol || suggested?.symbol || '')
  const [clock, setClock] = useState(likely.clock)
  const { data: [accounts = [], series = []] = [] } = useQuery({
    queryKey: ['barChoices'],
    queryFn: () => Promise.all([callOwn('accounts.list', {}), callOwn('prices.series', {})]),
    gcTime: 0,
  })
  const traded = series.filter((one) => !account || one.account === account).map((one) => one.symbol)
  return (
    <Stack
      component="form"
      gap="xs"
      onSubmit={(event) => {
        event.preventDefault()
        onAnswer({ account, symbol, clock })
      }}
    >
      <Text size="sm">{text}</Text>
      <Group align="flex-end" gap="xs">
        {asks.includes('symbol') && (
          <Autocomplete
            label="Symbol"
            flex={1}
            data={[...new Set(traded)]}
            value={symbol}
            onChange={setSymbol}
          />
        )}
        {asks.includes('account') && (
          <Select
            label="Account"
            flex={1}
            data={accounts.map(({ id, name }) => ({ value: id, label: name }))}
            value={account ?? null}
            onChange={(id) => setAccount(id ?? undefined)}
          />
        )}
        {asks.includes('clock') && (
          <ClockSelect
            label="The file's clock"
            description={null}
            flex={1}
            value={clock}
            onChange={setClock}
          />
        )}
        <Button type="submit" ref={takeFocus} disabled={!account || !symbol.trim()}>
          Import
        </Button>
      </Group>
    </Stack>
  )
}
