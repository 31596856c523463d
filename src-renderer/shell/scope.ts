import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import type { JournalName } from '../../src-shared/api/protocol.ts'
import type { Period } from '../../src-shared/time/periods.ts'

/** What every screen is looking at. */
interface Scope {
  journal: JournalName
  account: string | undefined
  period: Period
}

/** Kept for the window's life only, so that Pipbook always starts on all of the trader's own trades. */
export const useScope = create<Scope>()(
  persist((): Scope => ({ journal: 'own', account: undefined, period: 'all' }), {
    name: 'pipbook.scope',
    storage: createJSONStorage(() => sessionStorage),
  }),
)

export function openJournal(journal: JournalName, account?: string): void {
  useScope.setState({ journal, account, period: 'all' })
}

export function useScopeFilter() {
  const { account, period } = useScope()
  return { account, period }
}
