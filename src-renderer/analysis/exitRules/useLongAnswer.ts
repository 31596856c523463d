import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { Input, Output } from '#shared/platform/api/call.ts'
import { createClient } from '#shared/platform/api/client.ts'
import { bridge } from '../../platform/api/bridge.ts'
import { queryClient } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'

export interface Work {
  /** From 0 to 1, while it goes on. */
  fraction?: number
  isCancelled: boolean
  cancel(): void
  resume(): void
}

/** Like `useAnswer`, with progress. The core stops when the answer is cancelled, or is no longer on screen. */
export function useLongAnswer<Name extends 'exitRules.compare' | 'exitRules.trades'>(
  name: Name,
  input: Input<Name>,
) {
  const journal = useScope((scope) => scope.journal)
  const queryKey = [journal, name, input]
  const asked = JSON.stringify(queryKey)
  const [fraction, setFraction] = useState(0)
  const [cancelled, setCancelled] = useState<string>()
  const isCancelled = cancelled === asked
  const query = useQuery<Output<Name>>({
    queryKey,
    enabled: !isCancelled,
    meta: { ofJournal: true },
    placeholderData: (previous, last) => (last?.queryKey[0] === journal ? previous : undefined),
    async queryFn({ signal }) {
      const [call, job] = [createClient(bridge, journal), crypto.randomUUID()]
      signal.addEventListener('abort', () => void call('exitRules.cancel', { job }).catch(console.warn))
      setFraction(0)
      const stop = bridge.subscribe(
        (event) => event.type === 'progress' && event.job === job && setFraction(event.fraction),
      )
      return call(name, { ...input, job }).finally(stop)
    },
  })
  const work: Work = {
    fraction: query.isFetching ? fraction : undefined,
    isCancelled,
    cancel() {
      setCancelled(asked)
      void queryClient.cancelQueries({ queryKey })
    },
    resume: () => setCancelled(undefined),
  }
  return { query, work }
}
