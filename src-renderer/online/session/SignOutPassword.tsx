import { Modal, Text } from '@mantine/core'
import { schemaResolver, useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { z } from 'zod'
import { passwordSchema } from '#shared/online/session/credentials.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { PasswordField } from './PasswordFields.tsx'
import { endSession, useSignOut } from './signOut.ts'

const close = () => useSignOut.setState({ needsPassword: undefined })

/** For a computer that has no password to check when the server cannot. */
export default function SignOutPassword({ everywhere }: { everywhere: boolean }) {
  const form = useForm({
    initialValues: { password: '' },
    validate: schemaResolver(z.object({ password: passwordSchema }), { sync: true }),
  })
  const signingOut = useMutation({
    mutationFn: () => endSession(everywhere, form.values.password),
    onSuccess: close,
  })
  return (
    <Modal opened onClose={close} title="Sign Out" centered>
      <form className="fields" {...savesWith(() => signingOut.isPending || signingOut.mutate(), form)}>
        <Text size="sm">
          Enter your password once more. It will then open your journal on this computer even when you are
          offline.
        </Text>
        <PasswordField label="Password" name="password" data-autofocus {...form.getInputProps('password')} />
        <FormButtons saving={signingOut} onCancel={close}>
          Sign Out
        </FormButtons>
      </form>
    </Modal>
  )
}
