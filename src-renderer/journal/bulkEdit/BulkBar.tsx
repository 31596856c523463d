import { Button, Group, Select } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { actionsFor } from '#shared/journal/bulkEdit/actions.ts'
import type { BulkEdit } from '#shared/journal/bulkEdit/calls.ts'
import { FIELD } from '#shared/journal/fields/fields.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { useCount } from '../../platform/api/count.ts'
import { useClient } from '../../platform/api/queries.ts'
import { QuietButton, SmallButton } from '../../platform/ui/Buttons.tsx'
import { Confirm } from '../../platform/ui/Confirm.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Strong } from '../../platform/ui/Texts.tsx'
import { toastProblem } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { useFields } from '../ownFields/useFields.ts'
import { useLastStops } from '../risk/useLastStops.ts'
import { offerUndo } from '../undo/undo.tsx'
import { BulkValue, editOf } from './BulkValue.tsx'

/** Trade ids, or every trade of the list. */
export type Selection = string[] | 'all'

interface BulkBarProps {
  selection: Selection
  onSelect(selection: Selection): void
  filter: TradeFilter
  total: number
}

/** Each button's name, and what it does. */
const ACTIONS: Record<BulkEdit['action'], [string, string]> = {
  add: ['Add', 'Adds these, and keeps the others'],
  remove: ['Remove', 'Takes these off'],
  set: ['Set', 'Replaces what the trades have'],
  append: ['Append', 'Adds this below what is already written'],
  fill: ['Fill Empty', 'Only where the trade has none'],
  clear: ['Clear', 'Empties this field on the selected trades'],
}

export function BulkBar({ selection, onSelect, filter, total }: BulkBarProps) {
  const call = useClient()
  const { notes, own } = useFields()
  const offered = notes.filter(({ id }) => !own.some((one) => one.id === id && one.retired))
  const { form, draft, change, discard } = useDraft('edit.many', () => ({
    field: 'tags',
    typed: new Array<string>(),
  }))
  const { field, typed } = draft
  const note = offered.find(({ id }) => id === field) ?? FIELD.tags
  const [isAsking, question] = useDisclosure()
  const count = selection === 'all' ? total : selection.length
  const trades = { filter, count: useCount(), only: selection === 'all' ? undefined : selection }

  function finish() {
    discard()
    onSelect([])
  }
  const editing = useAction(
    'Failed to edit the trades',
    (edit: BulkEdit) => call('notes.editMany', { trades, edit }),
    (edited) => {
      const why = note.each ? 'the rule is not in their setup' : 'the text would be too long'
      const left = edited.unfit > 0 ? ` ${formatCount(edited.unfit)} left out: ${why}.` : ''
      const done = `${counted(edited.changed, 'trade')} changed.${left}`
      offerUndo(call, edited, `${note.label} Edited`, done, 'The trades are as they were.')
      finish()
    },
  )
  const lastStops = useLastStops(finish)
  function apply(action: BulkEdit['action']) {
    const edit = editOf(note, action, typed)
    if (typeof edit === 'string') toastProblem('Nothing Changed', edit)
    else editing.mutate(edit)
  }

  return (
    <Group className="form-foot" component="fieldset" aria-label="Selected trades" p="sm" gap="xs" miw={0}>
      <Group gap="sm" mr="auto">
        <Strong>{formatCount(count)} selected</Strong>
        {count < total && (
          <TextButton size="sm" onClick={() => onSelect('all')}>
            Select all {formatCount(total)}
          </TextButton>
        )}
      </Group>
      <Select
        aria-label="Field to edit"
        size="xs"
        w={140}
        maxDropdownHeight={360}
        data={offered.map(({ id, label }) => ({ value: id, label }))}
        value={note.id}
        onChange={(id) => change({ field: id ?? field, typed: [] })}
      />
      <BulkValue
        key={note.id}
        note={note}
        typed={typed}
        onChange={(next) => form.getValues().field === field && change({ typed: next })}
      />
      <Group gap="xs" ml={{ base: 'auto', md: 0 }}>
        {actionsFor(note).map((action, index) => (
          <Button
            key={action}
            size="xs"
            variant={index === 0 ? 'filled' : 'default'}
            title={ACTIONS[action][1]}
            loading={editing.isPending && editing.variables.action === action}
            disabled={editing.isPending}
            onClick={() => (action === 'clear' ? question.open() : apply(action))}
          >
            {ACTIONS[action][0]}
          </Button>
        ))}
        {note.id === 'initialStop' && (
          <SmallButton
            title="Assumes R from the last stop, where it is on the losing side and the risk is not known"
            {...lastStops.buttonProps({ trades, assume: true })}
          >
            Use Last Stop
          </SmallButton>
        )}
        <QuietButton size="xs" onClick={finish}>
          Cancel
        </QuietButton>
      </Group>
      {isAsking && (
        <Confirm
          title={`Clear ${note.label}?`}
          action="Clear"
          failure="Failed to edit the trades"
          onConfirm={async () => apply('clear')}
          onClose={question.close}
        >
          This empties {note.label} on {counted(count, 'trade')}, whatever it holds.
        </Confirm>
      )}
    </Group>
  )
}
