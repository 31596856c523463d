import { keepPreviousData } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { CallName, Input } from '#shared/platform/api/call.ts'
import { useAnswer, useClient, useOwnAnswer } from '../../platform/api/queries.ts'

export const useInbox = () => useAnswer('mentoring.inbox', {})

/** An answer that comes from the server at each visit, and is forgotten when it leaves the screen. */
export function useFromServer<Name extends CallName>(name: Name, input: Input<Name>, enabled = true) {
  return useOwnAnswer(name, input, { placeholderData: keepPreviousData, gcTime: 0, enabled })
}

/** Marks these as read once they are in view. Gives all that was new on this visit, so that its mark stays until the next. */
export function useReading(unread: string[], isInView: boolean): string[] {
  const call = useClient()
  const [fresh, setFresh] = useState(unread)
  if (unread.some((id) => !fresh.includes(id))) setFresh([...new Set([...fresh, ...unread])])
  const ids = isInView ? unread.join() : ''
  useEffect(() => {
    if (ids) call('mentoring.markRead', { ids: ids.split(',') }).catch(console.error)
  }, [call, ids])
  return fresh
}
