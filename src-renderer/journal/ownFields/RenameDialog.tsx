import { Autocomplete, Modal } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import { counted, sameLabel } from '#shared/platform/text/words.ts'
import { useClient } from '../../platform/api/queries.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { offerUndo } from '../undo/undo.tsx'

export interface ChoiceRow {
  name: string
  trades: number
  isOffered: boolean
}

interface RenameDialogProps {
  field: string
  choice: ChoiceRow
  all: ChoiceRow[]
  onClose(): void
}

export function RenameDialog({ field, choice: { name: from, trades }, all, onClose }: RenameDialogProps) {
  const call = useClient()
  const [typed, setTyped] = useState(from)
  const others = all.filter(({ name }) => !sameLabel(name, from))
  const target = others.find(({ name }) => sameLabel(name, typed))
  const to = target?.name ?? typed.trim()
  const isReady = to !== '' && to !== from
  const renaming = useMutation({
    async mutationFn() {
      const change = await call('choices.rename', { field, from, to })
      const title = target ? 'Merged' : 'Renamed'
      offerUndo(call, change, title, `"${from}" is now "${to}".`, `"${from}" is back.`)
    },
    onSuccess: onClose,
  })
  return (
    <Modal opened onClose={onClose} title={`Rename "${from}"`} padding="lg">
      <form className="fields" {...savesWith(() => isReady && !renaming.isPending && renaming.mutate())}>
        <Autocomplete
          label="New name"
          description="To merge two, give it the name of the other."
          data-autofocus
          maxLength={LONGEST_LABEL}
          dir="auto"
          limit={8}
          openOnFocus={false}
          data={target ? [] : others.map(({ name }) => name)}
          value={typed}
          onChange={setTyped}
          onFocus={(event) => event.target.select()}
        />
        <Hint>
          {target
            ? `"${from}" (${counted(trades, 'trade')}) becomes one with "${to}" (${counted(target.trades, 'trade')}).`
            : `${counted(trades, 'trade')} will follow.`}
        </Hint>
        <FormButtons saving={renaming} failure="Not Renamed" onCancel={onClose} disabled={!isReady}>
          {target ? 'Merge' : 'Rename'}
        </FormButtons>
      </form>
    </Modal>
  )
}
