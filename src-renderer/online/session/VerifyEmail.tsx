import { Button } from '@mantine/core'
import { callOwn, useUser } from '../../platform/api/session.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { EmptyPanel } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

/** Stands in for a service that needs a confirmed address. The server's notice takes it away. */
export function VerifyEmail({ before }: { before: string }) {
  const email = isolated(useUser()?.email ?? '')
  const sending = useAction('Failed to send the email', () => callOwn('session.requestVerification', {}))
  return (
    <EmptyPanel
      title={sending.isSuccess ? 'Check Your Email' : 'Confirm your email address'}
      text={
        sending.isSuccess
          ? `Open the link that was sent to ${email}. Check your spam folder too.`
          : `This server asks you to confirm ${email} before ${before}. If it is mistyped, correct it on Profile.`
      }
    >
      <Button variant={sending.isSuccess ? 'default' : 'filled'} {...sending.buttonProps()}>
        {sending.isSuccess ? 'Send Again' : 'Send Confirmation Link'}
      </Button>
    </EmptyPanel>
  )
}
