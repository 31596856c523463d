import { useEffect } from 'react'
import { useOwnAnswer } from '../../platform/api/queries.ts'
import { toastProblem } from '../../platform/ui/toasts.tsx'

/** The core says when it has changed, and when the server is lost or found. */
export function useLeaderboard() {
  const query = useOwnAnswer('community.leaderboard', {}, { refetchOnWindowFocus: false })
  const problem = query.error?.message
  useEffect(() => {
    if (problem) toastProblem('Failed to load leaderboard data', problem)
  }, [problem])
  return query
}
