import { useRef, useState } from 'react'
import { storageName, useScope } from '../shell/scope.ts'
import { joinedKeys } from '../shell/session.ts'

const prefixOf = (storage: string) => `pipbook.draft.${storage}.`

function inheritedPrefixes(): string[] {
  const { journal } = useScope.getState()
  return joinedKeys().map((journalKey) => prefixOf(storageName({ journal, journalKey })))
}

/** Where both journals had a draft of one form, the inherited one waits until the other is saved or discarded. */
function inheritDraft(key: string, name: string): void {
  for (const prefix of inheritedPrefixes()) {
    const inherited = localStorage.getItem(prefix + name)
    if (inherited === null || localStorage.getItem(key) !== null) continue
    localStorage.setItem(key, inherited)
    localStorage.removeItem(prefix + name)
  }
}

function storedDraft<Draft>(key: string, name: string): Partial<Draft> | undefined {
  try {
    inheritDraft(key, name)
    return JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined
  } catch {
    return undefined
  }
}

export function discardDrafts(goes: (name: string) => boolean): void {
  const prefixes = [prefixOf(storageName(useScope.getState())), ...inheritedPrefixes()]
  const isNamed = (key: string) =>
    prefixes.some((prefix) => key.startsWith(prefix) && goes(key.slice(prefix.length)))
  for (const key of Object.keys(localStorage)) if (isNamed(key)) localStorage.removeItem(key)
}

/** Purge All must leave nothing of a trade behind: no edit of one, and no conversation about one. */
export function discardTradeDrafts(): void {
  discardDrafts((name) => /^(chat$|edit\.|close\.|blind\.)/.test(name))
}

/** The open journal's drafts whose names begin so. */
export function draftsNamed<Draft>(start: string) {
  const prefix = prefixOf(storageName(useScope.getState()))
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix + start))
    .map((key) => {
      const name = key.slice(prefix.length)
      const draft: Partial<Draft> = storedDraft<Draft>(key, name) ?? {}
      return { name, draft, discard: () => localStorage.removeItem(key) }
    })
}

/** A form's text, kept on every keystroke until it is saved or discarded, through a restart too. */
export function useDraft<Draft extends object>(name: string, blank: () => Draft) {
  const key = prefixOf(useScope(storageName)) + name
  const [restored, setRestored] = useState(() => storedDraft<Draft>(key, name))
  const [draft, setDraft] = useState<Draft>(() => ({ ...blank(), ...restored }))

  // A save can end after its form has closed, and what it then changes must still be stored.
  const latest = useRef(draft)

  function change(changes: Partial<Draft>): void {
    latest.current = { ...latest.current, ...changes }
    setDraft(latest.current)
    try {
      localStorage.setItem(key, JSON.stringify(latest.current))
    } catch (error) {
      console.error('The draft could not be kept for a restart.', error)
    }
  }
  function discard(keep?: Partial<Draft>): void {
    localStorage.removeItem(key)
    setRestored(undefined)
    latest.current = { ...blank(), ...keep }
    setDraft(latest.current)
  }
  return { draft, change, discard, wasRestored: restored !== undefined }
}
