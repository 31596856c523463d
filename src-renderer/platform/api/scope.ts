import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import type { JournalName } from '#shared/platform/api/protocol.ts'
import type { Period } from '#shared/platform/time/periods.ts'
import { onJournalChange } from './session.ts'

/** What every screen is looking at. */
interface Scope {
  /** Whose journal it is, as the session names it. */
  journalKey: string
  journal: JournalName
  /** Accounts that are shown for now, in place of those chosen in the picker. */
  visited: string[]
  period: Period
}

/** Kept for the window's life only, so that Pipbook always starts on the trader's own journal, over all time. */
export const useScope = create<Scope>()(
  persist((): Scope => ({ journalKey: '', journal: 'own', visited: [], period: 'all' }), {
    name: 'pipbook.scope',
    storage: createJSONStorage(() => sessionStorage),
  }),
)

export function openJournal(journal: JournalName): void {
  useScope.setState({ journal, visited: [], period: 'all' })
}

/** For a link to something in the trader's own journal. */
export function leaveSample(): void {
  if (useScope.getState().journal !== 'own') openJournal('own')
}

onJournalChange((journalKey) => {
  // A reload finds the same journal, and keeps its place in it.
  if (journalKey === useScope.getState().journalKey) return
  useScope.setState({ journalKey: journalKey ?? '', journal: 'own', visited: [], period: 'all' })
})

/** A journal's key in localStorage, which every account on this computer shares. */
export function storageName({ journal, journalKey }: Pick<Scope, 'journal' | 'journalKey'>): string {
  return journalKey ? `${journal}@${journalKey}` : journal
}
