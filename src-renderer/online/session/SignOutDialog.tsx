import { lazy, Suspense } from 'react'
import { counted } from '#shared/platform/text/words.ts'
import { Confirm } from '../../platform/ui/Confirm.tsx'
import { endSession, useSignOut } from './signOut.ts'

// Rarely needed, and it would bring the form library into the first screen's script.
const SignOutPassword = lazy(() => import('./SignOutPassword.tsx'))

export function SignOutDialog() {
  const { question, needsPassword } = useSignOut()
  if (needsPassword)
    return (
      <Suspense>
        <SignOutPassword {...needsPassword} />
      </Suspense>
    )
  if (!question) return null
  const { everywhere, unsent } = question
  const warning = `${counted(unsent, 'change has', 'changes have')} not reached the server.`
  const kept = 'Nothing is lost: unsent changes stay on this computer, and sync when you next sign in here.'
  return (
    <Confirm
      title={everywhere ? 'Sign Out Everywhere?' : 'Sign Out?'}
      action={everywhere ? 'Sign Out Everywhere' : 'Sign Out'}
      failure="Failed to sign out"
      detail={unsent > 0 ? (everywhere ? `${warning} ${kept}` : kept) : undefined}
      onConfirm={() => endSession(everywhere)}
      onClose={() => useSignOut.setState({ question: undefined })}
    >
      {everywhere
        ? 'This computer signs out. Your others keep their journal open, and stop syncing until you sign in there again.'
        : warning}
    </Confirm>
  )
}
