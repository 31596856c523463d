import { Button } from '@mantine/core'
import { useEffect, useEffectEvent } from 'react'
import { useSearchParams } from 'react-router-dom'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { AccountHeading } from './AccountHeading.tsx'
import { CopyPicker } from './CopyPicker.tsx'
import { blankOrder } from './orderDraft.ts'
import { OrderForm } from './OrderForm.tsx'
import { useShow } from '../../platform/ui/useShow.ts'
import { WaitingPlans } from './WaitingPlans.tsx'

export function Companion() {
  const { draft, change } = useDraft('companion', blankOrder)
  const [address, setAddress] = useSearchParams()
  const asked = address.get('account')
  const turnTo = useEffectEvent((account: string) => {
    change({ account })
    setAddress({}, { replace: true })
  })
  useEffect(() => void (asked && turnTo(asked)), [asked])
  const query = useAnswer('companion.inputs', { account: asked || draft.account || undefined })
  const show = useShow()
  useAgeing(query, true)
  return (
    <Loaded query={query} failure="Failed to load the account" height={420}>
      {(inputs) =>
        inputs ? (
          <>
            <AccountHeading inputs={inputs} onAccount={(account) => change({ account })}>
              <CopyPicker account={inputs.account} draft={draft} change={change} />
            </AccountHeading>
            <OrderForm inputs={inputs} draft={draft} change={change} />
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
