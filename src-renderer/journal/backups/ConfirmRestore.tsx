import { Confirm } from '../../platform/ui/Confirm.tsx'

export function ConfirmRestore(confirm: { title: string; onConfirm(): Promise<void>; onClose(): void }) {
  return (
    <Confirm action="Restore Backup" failure="Failed to restore" {...confirm}>
      What was purged or erased since then comes back. Nothing that you have added or changed since is lost.
    </Confirm>
  )
}
