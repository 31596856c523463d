import { Button, Paper } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { callOwn, useUser } from '../shell/session.ts'
import { Empty } from '../ui/States.tsx'
import { toastProblem } from '../ui/toasts.tsx'

/** Stands in for a service that needs a confirmed address. The server's notice takes it away. */
export function VerifyEmail({ before }: { before: string }) {
  const email = useUser()?.email
  const sending = useMutation({
    mutationFn: () => callOwn('session.requestVerification', {}),
    onError: (error) => toastProblem('Failed to send the email', error.message),
  })
  return (
    <Paper withBorder>
      <Empty
        title={sending.isSuccess ? 'Check Your Email' : 'Confirm your email address'}
        text={
          sending.isSuccess
            ? `Open the link that was sent to ${email}. Check your spam folder too.`
            : `This server asks you to confirm ${email} before ${before}.`
        }
      >
        <Button
          variant={sending.isSuccess ? 'default' : 'filled'}
          loading={sending.isPending}
          onClick={() => sending.mutate()}
        >
          {sending.isSuccess ? 'Send Again' : 'Send Confirmation Link'}
        </Button>
      </Empty>
    </Paper>
  )
}
