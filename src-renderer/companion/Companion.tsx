import { Anchor, Button, Group, NativeSelect, Stack, Text } from '@mantine/core'
import { IconExternalLink } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useSearchParams } from 'react-router-dom'
import type { Desk } from '../../src-shared/api/companion.ts'
import type { Input } from '../../src-shared/api/contract.ts'
import { BasisBadge, doubtOf } from '../limits/Basis.tsx'
import { Room } from '../limits/Room.tsx'
import { useAgeing } from '../limits/useAgeing.ts'
import { useAccounts, useAnswer, useClient, useZone } from '../shell/queries.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { MOD } from '../ui/KeyHints.tsx'
import { savesWith } from '../ui/savesWith.ts'
import { Empty, Loaded, Problem } from '../ui/States.tsx'
import { useDraft } from '../ui/useDraft.ts'
import { BLANK_PLAN, blankOrder, planOf, readOrder, type OrderDraft } from './orderDraft.ts'
import { OrderFields } from './OrderFields.tsx'
import { PlanFields } from './PlanFields.tsx'
import { SizeView } from './SizeView.tsx'
import { useShow } from './useShow.ts'
import { WaitingPlans } from './WaitingPlans.tsx'

interface DeskProps {
  desk: Desk
  draft: OrderDraft
  change(changes: Partial<OrderDraft>): void
}

function Heading({ desk: { account, funds, standing, market }, change }: DeskProps) {
  const [accounts, zone, show] = [useAccounts(), useZone(), useShow()]
  const doubt = doubtOf(funds, zone, standing?.lacksResetEquity)
  const { dailyLoss, maxLoss } = standing ?? {}
  return (
    <>
      <Group gap={8} wrap="nowrap">
        <NativeSelect
          size="xs"
          flex={1}
          aria-label="Account"
          data={accounts.map(({ id, name }) => ({ value: id, label: name }))}
          value={account}
          onChange={(event) => change({ account: event.target.value })}
        />
        <BasisBadge isEstimate={doubt !== undefined} />
        <IconButton
          size={30}
          label="Open Pipbook"
          Icon={IconExternalLink}
          onClick={() => show('/dashboard')}
        />
      </Group>
      {(dailyLoss ?? maxLoss) ? (
        <Group align="flex-start" wrap="nowrap">
          {dailyLoss && <Room compact label="Room today" floor={dailyLoss} currency={market.currency} />}
          {maxLoss && <Room compact label="Room overall" floor={maxLoss} currency={market.currency} />}
        </Group>
      ) : (
        <Text size="xs" c="dimmed">
          No loss limit caps the size.{' '}
          <Anchor component="button" inherit onClick={() => show(`/accounts/${encodeURIComponent(account)}`)}>
            Set limits
          </Anchor>
        </Text>
      )}
      {doubt && (
        <Text fz={11} lh={1.3} c="dimmed">
          {doubt}
        </Text>
      )}
    </>
  )
}

function OrderForm({ desk, draft, change }: DeskProps) {
  const call = useClient()
  const [tried, setTried] = useState(false)
  const reading = readOrder(draft, desk)
  const plan = planOf(draft, reading, desk.account)
  const hasTypedSince = useRef(false)
  const saving = useMutation({
    mutationFn: (typed: Input<'companion.savePlan'>) => call('companion.savePlan', typed),
    onSuccess: () => hasTypedSince.current || change(BLANK_PLAN),
  })
  function type(changes: Partial<OrderDraft>) {
    setTried(false)
    hasTypedSince.current = true
    if (!saving.isPending) saving.reset()
    // The account on screen must not change under a half-typed order when another terminal speaks.
    change({ account: draft.account || desk.account, ...changes })
  }
  function save() {
    setTried(true)
    if (typeof plan === 'string' || saving.isPending || saving.isSuccess) return
    hasTypedSince.current = false
    saving.mutate(plan)
  }
  const problem = saving.error?.message ?? (tried && typeof plan === 'string' && plan)
  return (
    <Stack renderRoot={(props) => <form {...props} {...savesWith(save)} />} gap={8}>
      <OrderFields draft={draft} change={type} reading={reading} desk={desk} />
      <SizeView
        symbol={draft.symbol.trim()}
        reading={reading}
        desk={desk}
        onAdjust={() => type({ adjusts: true })}
      />
      <WaitingPlans filled />
      <PlanFields draft={draft} change={type} />
      {problem && <Problem>{problem}</Problem>}
      {/* No submit button: Enter after a price asks for the size, and must not save a plan. */}
      <Button
        size="xs"
        variant={saving.isSuccess ? 'light' : 'filled'}
        title={`${MOD}+Enter`}
        onClick={save}
        aria-live="polite"
      >
        {saving.isSuccess ? 'Plan Saved' : 'Save Plan'}
      </Button>
    </Stack>
  )
}

export function Companion() {
  const { draft, change } = useDraft('companion', blankOrder)
  const [address, setAddress] = useSearchParams()
  const asked = address.get('account')
  const turnTo = useEffectEvent((account: string) => {
    change({ account })
    setAddress({}, { replace: true })
  })
  useEffect(() => void (asked && turnTo(asked)), [asked])
  const query = useAnswer('companion.desk', { account: asked || draft.account || undefined })
  const show = useShow()
  useAgeing(query, true)
  return (
    <Loaded query={query} failure="Failed to load the account" height={420}>
      {(desk) =>
        desk ? (
          <>
            <Heading desk={desk} draft={draft} change={change} />
            <OrderForm desk={desk} draft={draft} change={change} />
            <WaitingPlans filled={false} />
          </>
        ) : (
          <Empty title="No account yet" text="A lot size needs an account's currency and balance.">
            <Button onClick={() => show('/accounts')}>Add an Account</Button>
          </Empty>
        )
      }
    </Loaded>
  )
}
