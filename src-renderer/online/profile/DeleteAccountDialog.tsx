import { Modal, Text } from '@mantine/core'
import { schemaResolver, useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { z } from 'zod'
import { passwordSchema } from '#shared/online/session/credentials.ts'
import { PasswordField } from '../session/PasswordFields.tsx'
import { callOwn, showSession } from '../../platform/api/session.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'

export function DeleteAccountDialog({ email, onClose }: { email: string; onClose(): void }) {
  const form = useForm({
    initialValues: { password: '' },
    validate: schemaResolver(z.object({ password: passwordSchema }), { sync: true }),
  })
  const deleting = useMutation({
    mutationFn: () => callOwn('session.deleteAccount', form.values),
    onSuccess(session) {
      showSession(session)
      toast('Account Deleted', "The server's copy is erased. Your journal stays on this computer.", 10_000)
    },
  })
  return (
    <Modal opened onClose={onClose} title="Delete Account?" centered>
      <form className="fields" {...savesWith(() => deleting.isPending || deleting.mutate(), form)}>
        <Text size="sm" className="prose">
          The server erases <b>{isolated(email)}</b> with its trades, notes, screenshots and place on the
          leaderboard. Any subscription ends, with the time left on it, and connected accounts are
          disconnected. This cannot be undone.
        </Text>
        <Hint>
          The journal on this computer stays, with no account, and joins any that was kept apart. Your other
          computers keep their copies.
        </Hint>
        <PasswordField label="Password" name="password" data-autofocus {...form.getInputProps('password')} />
        <FormButtons saving={deleting} failure="Failed to delete account" color="red.9" onCancel={onClose}>
          Delete Account
        </FormButtons>
      </form>
    </Modal>
  )
}
