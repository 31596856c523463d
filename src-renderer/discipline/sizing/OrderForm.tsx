import { Button, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import type { SizingInputs } from '#shared/discipline/sizing/calls.ts'
import type { Input } from '#shared/platform/api/call.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { MOD } from '../../platform/ui/KeyHints.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Failure, Problem } from '../../platform/ui/States.tsx'
import { CopyFaults } from './CopyFaults.tsx'
import { copyOrders } from './copyOrders.ts'
import { CopySizes } from './CopySizes.tsx'
import { BLANK_PLAN, copyingFrom, planOf, readOrder, today, type OrderDraft } from './orderDraft.ts'
import { NextNews } from './NextNews.tsx'
import { OrderFields } from './OrderFields.tsx'
import { PlanFields } from './PlanFields.tsx'
import { SizeView } from './SizeView.tsx'
import { WaitingPlans } from './WaitingPlans.tsx'
import { WordView } from './WordView.tsx'

interface OrderFormProps {
  inputs: SizingInputs
  draft: OrderDraft
  change(changes: Partial<OrderDraft>): void
}

export function OrderForm({ inputs, draft, change }: OrderFormProps) {
  const call = useClient()
  const [tried, setTried] = useState(false)
  const together = copyingFrom(draft, inputs.account)
  const copying = useAnswer('companion.copyInputs', { accounts: together })
  useAgeing(copying, together.length > 0)
  const orders = copyOrders(draft, together.length > 0 ? (copying.data ?? []) : [], inputs.account)
  const hasCopies = orders.some((order) => order.inputs.account !== inputs.account)
  const reading =
    orders.find((order) => order.inputs.account === inputs.account)?.reading ?? readOrder(draft, inputs)
  const plan = planOf(draft, reading, inputs.account)
  // An account that is given no size gets no plan.
  const plans = hasCopies
    ? orders
        .map((order) => planOf({ ...draft, symbol: order.symbol }, order.reading, order.inputs.account))
        .filter((one) => typeof one !== 'string')
    : typeof plan === 'string'
      ? []
      : [plan]
  const prices = orders.find((order) => order.reading.sized)?.reading.sized
  const lacksCalendar = [{ reading }, ...orders].some((one) => one.reading.sized?.size.binds === 'noCalendar')
  const hasTypedSince = useRef(false)
  const saving = useMutation({
    mutationFn: (typed: Input<'companion.savePlan'>[]) =>
      Promise.all(typed.map((one) => call('companion.savePlan', one))),
    onSuccess: () => hasTypedSince.current || change(BLANK_PLAN),
  })
  function type(changes: Partial<OrderDraft>) {
    setTried(false)
    hasTypedSince.current = true
    if (!saving.isPending) saving.reset()
    // Pin the account, or data from another terminal could switch it under a half-typed order.
    change({ account: draft.account || inputs.account, ...changes })
  }
  function save() {
    setTried(true)
    if (plans.length === 0 || saving.isPending || saving.isSuccess) return
    hasTypedSince.current = false
    saving.mutate(plans)
  }
  const problem = saving.error?.message ?? (tried && plans.length === 0 && typeof plan === 'string' && plan)
  return (
    <Stack renderRoot={(props) => <form {...props} {...savesWith(save)} />} gap={8}>
      <OrderFields draft={draft} change={type} reading={reading} inputs={inputs} />
      {together.length > 0 && copying.error && (
        <Failure query={copying} failure="Failed to load the other accounts" />
      )}
      {hasCopies && (
        <CopySizes orders={orders} shown={inputs.account} onAccount={(account) => change({ account })} />
      )}
      {hasCopies && prices && <CopyFaults accounts={together} symbol={draft.symbol.trim()} prices={prices} />}
      <SizeView
        symbol={draft.symbol.trim()}
        reading={reading}
        inputs={inputs}
        onAdjust={() => type({ adjusts: true })}
        onConfirmRate={(key, value) => type({ confirmedRates: { ...draft.confirmedRates, [key]: value } })}
      />
      {lacksCalendar && (
        <SmallButton onClick={() => type({ watchesNewsOn: today() })}>
          I Will Watch the News Myself Today
        </SmallButton>
      )}
      <WordView
        account={inputs.account}
        symbol={draft.symbol.trim()}
        lots={typeof plan === 'string' ? undefined : plan.lots}
        emotion={draft.emotion}
      />
      <NextNews symbol={draft.symbol.trim()} inputs={inputs} />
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
        {saving.isSuccess
          ? 'Plan Saved'
          : plans.length > 1
            ? `Save Plan in ${plans.length} Accounts`
            : 'Save Plan'}
      </Button>
    </Stack>
  )
}
