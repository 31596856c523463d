import { useClient } from '../../platform/api/queries.ts'
import { ConfirmButton } from '../../platform/ui/Confirm.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { discardDrafts } from '../../platform/ui/useDraft.ts'

export function PurgeButton() {
  const call = useClient()

  async function purge() {
    await call('trades.purge', {})
    // Unsaved edits of trades, and conversations about them, must go too.
    discardDrafts((name) => /^(chat$|edit\.|close\.|blind\.|cash\.|missed\.)/.test(name))
    toast('Trades Purged', 'All trades have been successfully deleted.')
  }
  return (
    <ConfirmButton
      label="Purge All"
      button={{ variant: 'subtle', color: 'gray', c: 'dimmed', size: 'compact-sm', fw: 400 }}
      title="Are you absolutely sure?"
      action="Delete All Trades"
      destructive
      failure="Failed to purge trades"
      onConfirm={purge}
      detail="That means every account, whatever the filters show: trades with their notes and pictures, missed trades and cash entries. Your plans, reviews, notebook, playbook, prop programmes and AI conversations stay, and so do the times and amounts that loss limits count. The only way back is the backup that is taken first, in Settings."
    >
      This action cannot be undone. This will permanently delete all your trades from the database.
    </ConfirmButton>
  )
}
