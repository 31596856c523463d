import { Modal, NativeSelect, TextInput } from '@mantine/core'
import { isNotEmpty, useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { LONGEST_FIELD_NAME } from '#shared/journal/ownFields/calls.ts'
import type { OwnField } from '#shared/journal/ownFields/definition.ts'
import { useClient } from '../../platform/api/queries.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { LabelsField } from '../labels/LabelsField.tsx'
import { SHARING_NAMES, TYPE_NAMES } from './words.ts'

interface FieldDialogProps {
  /** Left out for a new field. */
  field?: OwnField & { id: string }
  onSaved?(id: string): void
  onClose(): void
}

const BLANK: OwnField = { name: '', type: 'choice', sharing: 'private', retired: false }

const optionsOf = (names: Record<string, string>) =>
  Object.entries(names).map(([value, label]) => ({ value, label }))

export function FieldDialog({ field, onSaved, onClose }: FieldDialogProps) {
  const call = useClient()
  const form = useForm({
    initialValues: { ...(field ?? BLANK), choices: new Array<string>() },
    validate: { name: isNotEmpty('Give the field a name') },
  })
  const { name, type, sharing, choices } = form.values
  const isChosen = type === 'choice' || type === 'choices'
  const saving = useMutation({
    async mutationFn() {
      if (!field)
        return (await call('ownFields.create', { name, type, sharing, choices: isChosen ? choices : [] })).id
      // Only what was changed is written, so that it cannot undo another computer's change.
      await call('ownFields.update', {
        id: field.id,
        name: form.isDirty('name') ? name : undefined,
        sharing: form.isDirty('sharing') ? sharing : undefined,
      })
      return field.id
    },
    onSuccess(id) {
      onSaved?.(id)
      onClose()
    },
  })
  return (
    <Modal opened onClose={onClose} title={field ? 'Edit Field' : 'New Field'} padding="lg">
      <form className="fields" {...savesWith(() => saving.isPending || saving.mutate(), form)}>
        <TextInput
          label="Name"
          placeholder="Such as: Daily trend"
          required
          data-autofocus
          maxLength={LONGEST_FIELD_NAME}
          dir="auto"
          {...form.getInputProps('name')}
        />
        {!field && (
          <NativeSelect
            label="Type"
            description="It cannot be changed later."
            data={optionsOf(TYPE_NAMES)}
            {...form.getInputProps('type')}
          />
        )}
        {!field && isChosen && (
          <LabelsField
            label="Choices"
            placeholder="Type one, then Enter"
            offered={[]}
            value={choices}
            onChange={(next) => form.setFieldValue('choices', next)}
          />
        )}
        <NativeSelect
          label="Who sees it"
          data={optionsOf(SHARING_NAMES)}
          {...form.getInputProps('sharing')}
        />
        <FormButtons saving={saving} failure="Field Not Saved" onCancel={onClose}>
          Save Field
        </FormButtons>
      </form>
    </Modal>
  )
}
