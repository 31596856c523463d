import { useEffect } from 'react'
import type { NoteEdit, Subject } from '../../src-shared/api/notes.ts'
import type { Version } from '../../src-shared/notes/sheet.ts'
import { useAnswer } from '../shell/queries.ts'
import { useScope } from '../shell/scope.ts'
import { parcelKey, post, send, useOutbox } from './outbox.ts'

export type Notes = ReturnType<typeof useNotes>

/** The notes of a trade, a day or a week, with what was just typed laid over them. They save by themselves. */
export function useNotes(subject: Subject) {
  const journal = useScope((scope) => scope.journal)
  const place = { journal, journalKey: useScope((scope) => scope.journalKey) }
  const key = parcelKey(place, subject)
  const query = useAnswer('notes.get', subject)
  const parcel = useOutbox((outbox) => outbox[key])
  useEffect(() => () => void send(key), [key])

  // The placeholder is another subject's.
  const sheet = (query.isPlaceholderData ? undefined : query.data) ?? {}
  const waiting = (field: string) => parcel?.edits.find((edit) => edit.field === field)

  function value(field: string): unknown {
    const edit = waiting(field)
    return edit ? (edit.value ?? undefined) : sheet[field]?.[0]?.value
  }
  function text(field: string): string {
    const held = value(field)
    return typeof held === 'string' ? held : ''
  }
  /** Versions that were written elsewhere at the same time. */
  function others(field: string): Version[] {
    const edit = waiting(field)
    const versions = sheet[field] ?? []
    if (!edit) return versions.slice(1)
    return versions.filter(
      ({ heads }) => !heads.every((head) => head === edit.head || edit.seen.includes(head)),
    )
  }
  /** Replaces the version on display, and any that are `settled` with it. */
  function write(field: string, next: NoteEdit['value'], settled: Version[] = []): void {
    const replaced = [...(waiting(field) ? [] : (sheet[field]?.slice(0, 1) ?? [])), ...settled]
    post(place, subject, { field, value: next, seen: replaced.flatMap(({ heads }) => heads) })
  }
  /** For a choice, of which one version is enough. */
  function choose(field: string, next: NoteEdit['value']): void {
    write(field, next, sheet[field])
  }
  /** What follows the prefix in each field that begins with it and has a value. */
  function marked(prefix: string): string[] {
    const oldestFirst = Object.keys(sheet).sort((a, b) => (sheet[a]?.[0]?.at ?? 0) - (sheet[b]?.[0]?.at ?? 0))
    return [...new Set([...oldestFirst, ...(parcel?.edits.map(({ field }) => field) ?? [])])]
      .filter((field) => field.startsWith(prefix) && value(field) !== undefined)
      .map((field) => field.slice(prefix.length))
  }

  const isEmpty = marked('').length === 0
  return { query, value, text, others, write, choose, marked, parcel, isEmpty, saveNow: () => send(key) }
}
