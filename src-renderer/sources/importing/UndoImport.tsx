import type { PastImport, UndoCounts } from '#shared/sources/importing/calls.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { useClient, useFirstAnswer } from '../../platform/api/queries.ts'
import { Confirm } from '../../platform/ui/Confirm.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { toast } from '../../platform/ui/toasts.tsx'

function tradesAndCash(trades: number, cash: number): string {
  return [trades > 0 && counted(trades, 'trade'), cash > 0 && counted(cash, 'cash entry', 'cash entries')]
    .filter(Boolean)
    .join(' and ')
}

function describe(counts: UndoCounts, fileName: string): string {
  const { removed, reverted, kept, listedElsewhere, cashRemoved, cashListedElsewhere } = counts
  const going = tradesAndCash(removed, cashRemoved) || 'nothing'
  const staying = tradesAndCash(listedElsewhere, cashListedElsewhere)
  return [
    `Undoing ${isolated(fileName)} removes ${going}.`,
    reverted > 0 &&
      `It puts ${counted(reverted, 'trade that it changed back as it was', 'trades that it changed back as they were')}.`,
    staying && `It keeps ${staying} that another import or a linked account also lists.`,
    kept > 0 && `It keeps ${counted(kept, 'trade')} with your notes.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function UndoImport({ entry: { id, fileName }, onClose }: { entry: PastImport; onClose(): void }) {
  const call = useClient()
  const { data: counts, error } = useFirstAnswer('imports.previewUndo', { id })
  const removesAny = counts !== undefined && counts.removed + counts.cashRemoved > 0
  async function undo() {
    const { removed, kept } = await call('imports.undo', { id })
    toast(
      'Import Undone',
      `${counted(removed, 'trade')} removed${counts?.reverted ? `, ${formatCount(counts.reverted)} changed back` : ''}${kept > 0 ? `, and ${formatCount(kept)} kept for your notes` : ''}.`,
      8000,
    )
  }
  return (
    <Confirm
      title="Undo this import?"
      action={
        counts?.reverted
          ? 'Undo Its Changes'
          : counts && !removesAny
            ? 'Mark as Undone'
            : 'Remove What It Added'
      }
      destructive={!counts || removesAny}
      disabled={!counts}
      failure="Failed to undo the import"
      onConfirm={undo}
      onClose={onClose}
      detail={removesAny ? 'Importing the file again brings back what is removed.' : undefined}
    >
      {counts ? describe(counts, fileName) : (error?.message ?? 'Counting what it added…')}
    </Confirm>
  )
}
