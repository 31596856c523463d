import { Button, Group, NativeSelect, Popover, TextInput } from '@mantine/core'
import { useState } from 'react'
import { presetOf, PRESETS } from '#shared/discipline/limits/presets.ts'
import type { Terms } from '#shared/discipline/limits/rules.ts'
import { offerUndo } from '../../journal/undo/undo.tsx'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { formatMonth } from '../../platform/ui/format.ts'
import { PickerPopover } from '../../platform/ui/PickerPopover.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

interface PresetSelectProps {
  value: string
  /** What the form holds now. Undefined while it cannot be read. */
  terms: Terms | undefined
  onChoose(terms: Terms): void
  /** The form's rules stay as they are, under another preset's id or none. */
  onName(preset: string): void
}

function SavePreset({
  terms,
  name: first,
  onSaved,
}: {
  terms?: Terms
  name: string
  onSaved(id: string): void
}) {
  const call = useClient()
  const [name, setName] = useState<string>()
  const saving = useAction(
    'Preset Not Saved',
    (preset: { name: string; rules: Terms }) => call('presets.save', preset),
    (done, preset) => {
      setName(undefined)
      onSaved(done.id)
      offerUndo(call, done, 'Preset Saved', preset.name)
    },
  )
  function save() {
    if (terms && name?.trim()) saving.mutate({ name, rules: { ...terms, preset: undefined } })
  }
  return (
    <PickerPopover opened={name !== undefined} onDismiss={() => setName(undefined)} position="bottom-end">
      <Popover.Target>
        <Button variant="default" disabled={!terms} onClick={() => setName(first)}>
          Save as Preset
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Group gap="xs" align="flex-end">
          <TextInput
            label="Name of the preset"
            maxLength={60}
            data-mantine-stop-propagation
            value={name ?? ''}
            onChange={(event) => setName(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && save()}
          />
          <Button disabled={!name?.trim()} loading={saving.isPending} onClick={save}>
            Save
          </Button>
        </Group>
      </Popover.Dropdown>
    </PickerPopover>
  )
}

/** Fills in a form of rules from a firm's preset or the trader's own, and saves the form as one. */
export function PresetSelect({ value, terms, onChoose, onName }: PresetSelectProps) {
  const call = useClient()
  const own = useAnswer('presets.list', {}).data ?? []
  const [firms, mine] = [presetOf(value), own.find(({ id }) => id === value)]
  const removing = useUndoable('Preset Deleted', 'Accounts keep their rules.', () =>
    call('presets.remove', { id: value }),
  )
  const items = (presets: { id: string; name: string }[]) =>
    presets.map(({ id, name }) => ({ value: id, label: name }))
  function choose(id: string) {
    const chosen = [...own, ...PRESETS].find((one) => one.id === id)
    if (chosen) onChoose({ ...chosen.rules, preset: id })
    else onName('')
  }
  return (
    <div>
      <Group gap="xs" align="flex-end" wrap="nowrap">
        <NativeSelect
          label="Preset"
          flex={1}
          data-autofocus
          data={[
            { value: '', label: 'My own rules' },
            ...(own.length > 0 ? [{ group: 'Your presets', items: items(own) }] : []),
            { group: 'Prop firms', items: items(PRESETS) },
          ]}
          value={(firms ?? mine)?.id ?? ''}
          onChange={(event) => choose(event.target.value)}
        />
        {mine && (
          <Button variant="default" onClick={() => removing.mutate()}>
            Delete Preset
          </Button>
        )}
        <SavePreset terms={terms} name={mine?.name ?? ''} onSaved={onName} />
      </Group>
      {firms && (
        <SmallPrint mt={4}>
          As of {formatMonth(firms.asOf)}. Firms change their rules, so check each figure against yours.
          Unverified: {firms.unverified}.
        </SmallPrint>
      )}
    </div>
  )
}
