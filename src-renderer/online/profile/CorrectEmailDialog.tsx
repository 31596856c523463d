import { Modal, TextInput } from '@mantine/core'
import { schemaResolver, useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { z } from 'zod'
import { emailSchema, passwordSchema } from '#shared/online/session/credentials.ts'
import { callOwn, showSession } from '../../platform/api/session.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { PasswordField } from '../session/PasswordFields.tsx'

export function CorrectEmailDialog({ email, onClose }: { email: string; onClose(): void }) {
  const form = useForm({
    initialValues: { email, password: '' },
    validate: schemaResolver(z.object({ email: emailSchema, password: passwordSchema }), { sync: true }),
  })
  const correcting = useMutation({
    mutationFn: () => callOwn('session.correctEmail', form.values),
    onSuccess(session) {
      showSession(session)
      toast('Email corrected', '')
      onClose()
    },
  })
  return (
    <Modal opened onClose={onClose} title="Correct Email" centered>
      <form className="fields" {...savesWith(() => correcting.isPending || correcting.mutate(), form)}>
        <TextInput label="Email" type="email" data-autofocus {...form.getInputProps('email')} />
        <PasswordField label="Password" {...form.getInputProps('password')} />
        <Hint>Your other computers will ask you to sign in with the new address.</Hint>
        <FormButtons saving={correcting} failure="Failed to correct the email" onCancel={onClose}>
          Save Email
        </FormButtons>
      </form>
    </Modal>
  )
}
