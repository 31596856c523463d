import { Modal, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import type { Setup } from '#shared/journal/playbook/setup.ts'
import { useTemplate } from '../notes/useTemplate.ts'
import { WithEarlierTexts } from '../notes/WithEarlierTexts.tsx'
import { NoteBox } from '../richText/NoteBox.tsx'
import { useClient } from '../../platform/api/queries.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { SmallPrint, Warning } from '../../platform/ui/Texts.tsx'
import { toast, toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { Versions } from '../../platform/ui/Versions.tsx'
import { RuleFields } from './RuleFields.tsx'
import { RuleVersions, type DraftRule } from './RuleVersions.tsx'

interface SetupDialogProps {
  /** One of the playbook, or only the name for a new one. */
  setup: Partial<Setup>
  onClose(): void
  onReopen(): void
}

export function SetupDialog({ setup, onClose, onReopen }: SetupDialogProps) {
  const call = useClient()
  const template = useTemplate('setup')
  const { id, name = '', description = '', seen = [] } = setup
  const rules: DraftRule[] = setup.rules ?? [{ text: '' }]
  const untouched = { name, description, rules, seen }
  const { form, draft, change, discard, wasRestored } = useDraft(
    `setup.${id ?? `new.${name}`}`,
    () => untouched,
  )
  // A draft that was begun before the other version arrived cannot replace it.
  const rivals = seen.every((head) => draft.seen.includes(head)) ? setup.rivals : undefined
  function close() {
    discard()
    onClose()
  }
  function cancel() {
    close()
    if (JSON.stringify(draft) === JSON.stringify(untouched)) return
    toastWithUndo('Changes Discarded', draft.name || 'A new setup', () => {
      change(draft)
      onReopen()
    })
  }
  function bringBack(earlier: string) {
    change({ description: earlier })
    toastWithUndo('Text Replaced', 'Save to keep the earlier text.', () =>
      change({ description: draft.description }),
    )
  }
  const saving = useMutation({
    async mutationFn() {
      if (draft.name.trim() === '') throw new Error('Give the setup a name.')
      return call('playbook.save', {
        ...draft,
        id,
        rules: draft.rules.filter(({ text }) => text.trim() !== ''),
      })
    },
    onSuccess(saved) {
      toast('Setup Saved', saved.name)
      close()
    },
  })
  return (
    <Modal opened onClose={onClose} title={id ? 'Edit Setup' : 'New Setup'} size="lg" padding="lg">
      <form className="fields" {...savesWith(() => saving.isPending || saving.mutate())}>
        {wasRestored && (
          <Warning>These are your unsaved changes from last time. Cancel discards them.</Warning>
        )}
        <TextInput
          label="Name"
          placeholder="Such as: London breakout"
          required
          data-autofocus
          maxLength={LONGEST_LABEL}
          dir="auto"
          {...form.getInputProps('name')}
        />
        <Versions
          of="name"
          versions={rivals?.name}
          value={draft.name}
          onKeep={(kept) => change({ name: kept })}
        />
        <WithEarlierTexts
          note={id ? { kind: 'setup', id, field: 'description' } : undefined}
          onUse={bringBack}
        >
          <NoteBox
            label="Description"
            placeholder="What it looks like, where it works, and how you manage it"
            maxRows={10}
            template={template}
            value={draft.description}
            onChange={(text) => change({ description: text })}
          />
        </WithEarlierTexts>
        <Versions
          of="description"
          joins
          versions={rivals?.description}
          value={draft.description}
          onKeep={(kept) => change({ description: kept })}
        />
        <RuleFields rules={draft.rules} onChange={(next) => change({ rules: next })} />
        {Object.entries(rivals?.rules ?? {}).map(([rule, wordings]) => (
          <RuleVersions
            key={rule}
            id={rule}
            wordings={wordings}
            rules={draft.rules}
            onChange={(next) => change({ rules: next })}
          />
        ))}
        {id && (
          <SmallPrint>
            Past trades follow a new name or a reworded rule. For a different rule, remove the old one and add
            another.
          </SmallPrint>
        )}
        <FormButtons saving={saving} failure="Setup Not Saved" onCancel={cancel}>
          Save Setup
        </FormButtons>
      </form>
    </Modal>
  )
}
