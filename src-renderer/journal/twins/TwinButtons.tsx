import { Menu } from '@mantine/core'
import { Link } from 'react-router-dom'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { useAccounts } from '../../platform/api/queries.ts'
import { DialogButton, SmallButton } from '../../platform/ui/Buttons.tsx'
import { MatchDialog } from './MatchDialog.tsx'
import { useDecision } from './useDecision.ts'

export function MatchButton({ trade, label = 'Match…' }: { trade: TradeView; label?: string }) {
  return <DialogButton label={label}>{(close) => <MatchDialog trade={trade} onClose={close} />}</DialogButton>
}

/** The other two ways to settle a trade that the broker does not list. */
export function SetAsideButtons({ trade }: { trade: TradeView }) {
  const { id, currency, accountName } = trade
  const { decide, isSaving } = useDecision(trade.instrument)
  const others = useAccounts().filter((one) => one.currency === currency && one.name !== accountName)
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <SmallButton disabled={isSaving}>Move to…</SmallButton>
        </Menu.Target>
        <Menu.Dropdown>
          {others.map(({ id: account, name }) => (
            <Menu.Item
              key={account}
              onClick={() => decide('Trade Moved', (call) => call('twins.move', { id, account }))}
            >
              {name}
            </Menu.Item>
          ))}
          {others.length === 0 && (
            <Menu.Item component={Link} to="/accounts">
              Add another {currency} account first
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      <SmallButton
        disabled={isSaving}
        onClick={() => decide('Trade Counted', (call) => call('twins.count', { id }))}
      >
        Count It
      </SmallButton>
    </>
  )
}
