import { Switch } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { User } from '../../src-shared/api/session.ts'
import { callOwn, showSession } from '../shell/session.ts'
import { toastProblem } from '../ui/toasts.tsx'

export function LeaderboardSwitch({ user }: { user: User }) {
  const saving = useMutation({
    mutationFn: (onLeaderboard: boolean) => callOwn('session.updateUser', { onLeaderboard }),
    onSuccess: showSession,
    onError: (error) => toastProblem('Failed to update profile', error.message),
  })
  return (
    <Switch
      label="Show me"
      aria-label="Show me on the leaderboard"
      labelPosition="left"
      checked={saving.isPending ? saving.variables : user.onLeaderboard}
      onChange={(event) => saving.mutate(event.target.checked)}
    />
  )
}
