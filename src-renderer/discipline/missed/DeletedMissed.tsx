import type { MissedView } from '#shared/discipline/missed/calls.ts'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { RestoreButton, TrashRow } from '../../platform/ui/TrashRow.tsx'
import { describeMissed } from './describeMissed.ts'

/** Its row in Trash. */
export function DeletedMissed({ missed }: { missed: MissedView }) {
  const [call, zone, name] = [useClient(), useZone(), describeMissed(missed)]
  const restoring = useUndoable('Missed Trade Restored', name, () =>
    call('missed.restore', { id: missed.id }),
  )
  return (
    <TrashRow title={name} detail={dotted(['Missed trade', formatMoment(missed.at, zone), missed.reason])}>
      <RestoreButton name={name} onClick={() => restoring.mutate()} />
    </TrashRow>
  )
}
