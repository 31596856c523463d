import { useDisclosure } from '@mantine/hooks'
import { isEstimate } from '#shared/discipline/limits/status.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { companionPath } from '#shared/platform/desktop/calls.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { useShow } from '../../platform/ui/useShow.ts'
import { BasisBadge } from './Basis.tsx'
import { RulesDialog } from './RulesDialog.tsx'
import { StatusView } from './StatusView.tsx'
import { useStatuses } from './useStatuses.ts'

/** Nothing for an account with no limits. */
export function LimitsCard({ account }: { account: Account }) {
  const { query, statusOf } = useStatuses()
  const [isEditing, dialog] = useDisclosure()
  const show = useShow()
  const status = statusOf(account.id)
  if (query.error) return <Failure query={query} failure="Failed to work out the limits" />
  if (!status) return null
  const actions = (
    <>
      <BasisBadge isEstimate={isEstimate(status)} />
      {!status.halt && <SmallButton onClick={() => show(companionPath(account.id))}>Lot Size</SmallButton>}
      <SmallButton onClick={dialog.open}>Edit Limits</SmallButton>
    </>
  )
  return (
    <Panel title={`Limits of ${isolated(account.name)}`} actions={actions}>
      <StatusView status={status} currency={account.currency} />
      {isEditing && <RulesDialog account={account} rules={status.rules} onClose={dialog.close} />}
    </Panel>
  )
}
