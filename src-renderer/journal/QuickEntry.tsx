import { Button, Divider, Group, Paper, Select, SimpleGrid, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'

import { useEffect, useRef } from 'react'
import { contractOf } from '../../src-shared/instruments/symbols.ts'
import type { TypedTrade } from '../../src-shared/trades/manual.ts'
import type { Notes } from '../../src-shared/trades/notes.ts'
import { useAccounts, useClient, useZone } from '../shell/queries.ts'
import { useScope } from '../shell/scope.ts'
import { CurrencySelect } from '../ui/CurrencySelect.tsx'
import { savesWith } from '../ui/savesWith.ts'
import { toast, toastProblem, toastWithUndo } from '../ui/toasts.tsx'
import { useDraft } from '../ui/useDraft.ts'
import { ClosingFields } from './ClosingFields.tsx'
import { blankDraft, withoutRates } from './draft.ts'
import { LiveFigures } from './LiveFigures.tsx'
import { NoteFields } from './NoteFields.tsx'
import { Caution, PositionFields } from './PositionFields.tsx'
import { obstacle, readDraft } from './readDraft.ts'

const REQUIRED = ['symbol', 'entry', 'lots', 'risk'] as const
const FIRST_ACCOUNT = 'My account'

function focusSymbol(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLInputElement>('[name=symbol]')?.focus()
}

export function QuickEntry() {
  const call = useClient()
  const zone = useZone()
  const accounts = useAccounts()
  const inView = useScope((scope) => scope.account)
  const { draft, change, discard } = useDraft('new-trade', blankDraft)
  const form = useRef<HTMLFormElement>(null)
  useEffect(() => focusSymbol(form.current), [])

  const byHand = accounts.filter(({ broker }) => !broker)
  // A trade typed into a broker's account would part its figures from the broker's, so that is never the default.
  const held =
    accounts.find(({ id }) => id === draft.account) ?? byHand.find(({ id }) => id === inView) ?? byHand[0]
  const makesAccount = !held || draft.account === FIRST_ACCOUNT
  const account = makesAccount ? { id: FIRST_ACCOUNT, currency: draft.currency, contracts: {} } : held
  const reading = readDraft(draft, { account, zone })
  const fields = { draft, change, reading, currency: account.currency }
  const choices = accounts.map(({ id, name, currency }) => ({ value: id, label: `${name} (${currency})` }))
  if (byHand.length === 0) choices.push({ value: FIRST_ACCOUNT, label: `${FIRST_ACCOUNT} (new)` })

  const saving = useMutation({
    async mutationFn({ trade, notes }: { trade: TypedTrade; notes: Notes }) {
      const { id } = makesAccount
        ? await call('accounts.create', { name: FIRST_ACCOUNT, currency: account.currency })
        : account
      change({ account: id })
      if (trade.contract && !contractOf(trade.symbol, account.contracts)) {
        await call('accounts.update', { id, contracts: { [trade.symbol]: trade.contract } })
      }
      return call('trades.create', { trade: { ...trade, account: id }, notes })
    },
    onSuccess(saved) {
      discard({ account: saved.facts.account })
      focusSymbol(form.current)
      toast('Trade Recorded', 'Your trade has been successfully saved to your journal.')
    },
    onError: (error) => toastProblem('Error', `Failed to save trade. Please try again. ${error.message}`),
  })

  function clear() {
    discard({ account: draft.account })
    toastWithUndo('Form Cleared', 'Nothing was saved.', () => change(draft))
  }

  function save() {
    if (saving.isPending) return
    if (REQUIRED.some((field) => draft[field].trim() === '')) {
      return toastProblem(
        'Missing Required Fields',
        'Please fill in symbol, entry price, position size, and risk amount.',
      )
    }
    const final = readDraft(draft, { account, zone })
    const problem = obstacle(final)
    if (problem || !final.trade) return toastProblem('Trade Not Saved', problem)
    saving.mutate({ trade: final.trade, notes: final.notes })
  }

  return (
    <Paper ref={form} component="form" aria-label="Quick Entry" withBorder {...savesWith(save)}>
      <Stack p="lg" gap="md">
        <SimpleGrid cols={{ base: 2, xs: 3 }}>
          {accounts.length > 0 && (
            <Select
              label="Trading account"
              data={choices}
              value={account.id}
              onChange={(id) => change({ account: id ?? '', ...withoutRates(draft) })}
              description={
                !makesAccount &&
                held.broker && (
                  <Caution>
                    This account is filled from files. When the trade is imported, Pipbook offers to merge the
                    two.
                  </Caution>
                )
              }
            />
          )}
          {makesAccount && (
            <CurrencySelect
              label="Account currency"
              value={draft.currency}
              onChange={(currency) => change({ currency, ...withoutRates(draft) })}
            />
          )}
        </SimpleGrid>
        <PositionFields {...fields} isNew />
        <Divider label="If it has closed" labelPosition="left" color="var(--line)" />
        <ClosingFields {...fields} index={0} brief />
        <Divider label="Your notes" labelPosition="left" color="var(--line)" />
        <NoteFields draft={draft} change={change} />
      </Stack>
      <Group className="form-foot" px="lg" py="sm" gap="xs" wrap="nowrap">
        <LiveFigures reading={reading} currency={account.currency} />
        <Button variant="default" onClick={clear}>
          Clear
        </Button>
        <Button type="submit" loading={saving.isPending}>
          Save Trade
        </Button>
      </Group>
    </Paper>
  )
}
