import { QueryCache, QueryClient, useQuery, type Query, type UseQueryOptions } from '@tanstack/react-query'
import { useMemo } from 'react'
import { create } from 'zustand'
import { createClient, type Client } from '#shared/platform/api/client.ts'
import type { CallName, Input, Output, ReadName } from '#shared/platform/api/call.ts'
import { hasKind, type Kinds } from '#shared/platform/records/kinds.ts'
import type { Bridge } from '#shared/platform/api/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { ASK_AGAIN_AFTER, bridge } from './bridge.ts'
import { useCounted } from './count.ts'
import { useScope } from './scope.ts'
import { callOwn, onJournalChange } from './session.ts'

/** Damage can show in any query or save, long after the journal opened. */
export const useDamage = create(() => ({ found: false }))

/** The bridge for calls that change a journal. */
export const savingBridge: Pick<Bridge, 'call'> = {
  async call(request) {
    const reply = await bridge.call(request)
    if (!reply.ok && reply.code === 'damaged-journal' && request.journal === useScope.getState().journal)
      useDamage.setState({ found: true })
    return reply
  },
}

/** No event says that the disk has room again, or that a lock has gone. */
const askAgainAfter = ({ state: { error } }: Query) =>
  error instanceof PipbookError && ['storage', 'unreachable'].includes(error.code) && ASK_AGAIN_AFTER

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error) {
      if (error instanceof PipbookError && error.code === 'damaged-journal')
        useDamage.setState({ found: true })
    },
  }),
  defaultOptions: {
    // The core is on this computer: being offline must not pause it, and a refusal is shown at once.
    queries: {
      networkMode: 'always',
      retry: false,
      staleTime: 5 * MINUTE,
      gcTime: 10 * MINUTE,
      refetchInterval: askAgainAfter,
    },
    mutations: { networkMode: 'always' },
  },
})

/** What each call reads. Until the core has said, any change may affect any answer. */
let readsByCall: Record<string, Kinds> | undefined

function askWhatCallsRead(): void {
  createClient(bridge)('calls.reads', {}).then((answer) => (readsByCall = answer), console.warn)
}
askWhatCallsRead()

/** Asks again for the answers that read these kinds, or else for all. */
export function refresh(kinds?: string[]): void {
  if (!readsByCall) askWhatCallsRead()
  const predicate = ({ queryKey, meta, state }: Query) =>
    (!meta?.once || state.data === undefined) &&
    (kinds?.some((kind) => hasKind(readsByCall?.[String(queryKey[1])] ?? 'anything', kind)) ?? true)
  // Drops answers that are off screen, or their old figures would flash when the screen came back.
  queryClient.removeQueries({
    predicate: (query) =>
      query.meta?.ofJournal === true && query.getObserversCount() === 0 && predicate(query),
  })
  // A first load that is still on its way may have been answered before the change.
  void queryClient.cancelQueries({ predicate }).then(() => queryClient.invalidateQueries({ predicate }))
}

bridge.subscribe((event) => event.type === 'changed' && refresh(event.kinds))

onJournalChange(() => {
  queryClient.clear()
  useDamage.setState({ found: false })
})

/** Calls into the journal that is open. */
export function useClient(): Client {
  const [journal, key] = [useScope((scope) => scope.journal), useScope((scope) => scope.journalKey)]
  return useMemo(() => createClient(savingBridge, journal, key), [journal, key])
}

type Options<Name extends CallName> = Omit<UseQueryOptions<Output<Name>>, 'queryKey' | 'queryFn'>

/** An answer that stays current. While the input changes, the last answer stays on screen. */
export function useAnswer<Name extends ReadName>(name: Name, given: Input<Name>, options?: Options<Name>) {
  const input = useCounted(name, given)
  const journal = useScope((scope) => scope.journal)
  return useQuery<Output<Name>>({
    queryKey: [journal, name, input],
    queryFn: () => createClient(bridge, journal)(name, input),
    meta: { ofJournal: true },
    placeholderData: (previous, query) => (query?.queryKey[0] === journal ? previous : undefined),
    ...options,
  })
}

/** An answer that, once it has come, stays as it was while it is on screen. */
export function useFirstAnswer<Name extends ReadName>(name: Name, given: Input<Name>) {
  const once = { meta: { once: true }, staleTime: Infinity, gcTime: 0, placeholderData: undefined }
  return useAnswer(name, given, once)
}

/** An answer about the trader or from the server, also while the sample is shown. Each visit asks anew. */
export function useOwnAnswer<Name extends CallName>(name: Name, input: Input<Name>, options?: Options<Name>) {
  const queryFn = () => callOwn(name, input)
  return useQuery<Output<Name>>({ queryKey: ['own', name, input], queryFn, staleTime: 0, ...options })
}

/** The shell shows no screen until the accounts and settings have loaded. */
export function useAccounts() {
  return useAnswer('accounts.list', {}).data ?? []
}

export function useZone(): string {
  return useAnswer('settings.get', {}).data?.zone ?? 'UTC'
}
