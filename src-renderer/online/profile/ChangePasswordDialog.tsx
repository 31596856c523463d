import { Modal } from '@mantine/core'
import { schemaResolver, useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { passwordSchema } from '#shared/online/session/credentials.ts'
import { confirmedPassword, NewPasswordFields, PasswordField } from '../session/PasswordFields.tsx'
import { callOwn } from '../../platform/api/session.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { toast } from '../../platform/ui/toasts.tsx'

export function ChangePasswordDialog({ onClose }: { onClose(): void }) {
  const form = useForm({
    initialValues: { current: '', password: '', confirmPassword: '' },
    validate: schemaResolver(confirmedPassword.safeExtend({ current: passwordSchema }), { sync: true }),
  })
  const changing = useMutation({
    mutationFn: () => callOwn('session.changePassword', form.values),
    onSuccess() {
      toast('Password updated successfully!', '')
      onClose()
    },
  })
  return (
    <Modal opened onClose={onClose} title="Change Password" centered>
      <form className="fields" {...savesWith(() => changing.isPending || changing.mutate(), form)}>
        <PasswordField label="Current Password" data-autofocus {...form.getInputProps('current')} />
        <NewPasswordFields label="New Password" input={form.getInputProps} />
        <FormButtons saving={changing} failure="Failed to update password" onCancel={onClose}>
          Update Password
        </FormButtons>
      </form>
    </Modal>
  )
}
