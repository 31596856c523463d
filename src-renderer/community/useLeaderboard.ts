import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { callOwn } from '../shell/session.ts'
import { useSync } from '../sync/status.ts'
import { toastProblem } from '../ui/toasts.tsx'

/** Asked for again when the server says that it changed, and when the server is lost or found. */
export function useLeaderboard() {
  const cutOff = useSync(({ status }) => status?.state === 'offline' || status?.state === 'expired')
  const query = useQuery({
    queryKey: ['own', 'community.leaderboard', cutOff],
    queryFn: () => callOwn('community.leaderboard', {}),
    placeholderData: keepPreviousData,
    staleTime: 0,
    gcTime: 0,
    refetchOnWindowFocus: false,
  })
  const problem = query.error?.message
  useEffect(() => {
    if (problem) toastProblem('Failed to load leaderboard data', problem)
  }, [problem])
  return query
}
