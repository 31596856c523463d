import { Button, Group } from '@mantine/core'
import type { MissedView } from '#shared/discipline/missed/calls.ts'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { describeMissed } from './describeMissed.ts'

/** Its row in Trash. */
export function DeletedMissed({ missed }: { missed: MissedView }) {
  const [call, zone, name] = [useClient(), useZone(), describeMissed(missed)]
  const restoring = useUndoable('Missed Trade Restored', name, () =>
    call('missed.restore', { id: missed.id }),
  )
  return (
    <Group p="sm" justify="space-between" wrap="nowrap">
      <div className="prose">
        <Strong>{name}</Strong>
        <SmallPrint>{dotted(['Missed trade', formatMoment(missed.at, zone), missed.reason])}</SmallPrint>
      </div>
      <Button
        size="xs"
        variant="light"
        flex="none"
        aria-label={`Restore ${name}`}
        onClick={() => restoring.mutate()}
      >
        Restore
      </Button>
    </Group>
  )
}
