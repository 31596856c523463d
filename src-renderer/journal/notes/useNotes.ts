import { useEffect } from 'react'
import type { NoteEdit, Subject } from '#shared/journal/notes/calls.ts'
import { asText } from '#shared/journal/fields/ownIds.ts'
import type { Version } from '#shared/journal/notes/sheet.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { toast } from '../../platform/ui/toasts.tsx'
import { parcelKey, post, randomName, send, useOutbox } from './outbox.ts'
import { useDisplayed } from './useDisplayed.ts'

/** A note holds only what an edit can write. */
const asEdit = (held: unknown) => (held ?? null) as NoteEdit['value']

export type Notes = ReturnType<typeof useNotes>

/** The notes of a trade, a day or a week, with what was just typed laid over them. They save by themselves. */
export function useNotes(subject: Subject) {
  const journal = useScope((scope) => scope.journal)
  const place = { journal, journalKey: useScope((scope) => scope.journalKey) }
  const key = parcelKey(place, subject)
  const call = useClient()
  const query = useAnswer('notes.get', subject)
  const parcel = useOutbox((outbox) => outbox[key])
  useEffect(() => () => void send(key), [key])

  // The placeholder is another subject's.
  const sheet = (query.isPlaceholderData ? undefined : query.data) ?? {}
  const waiting = (field: string) => parcel?.edits.find((edit) => edit.field === field)
  const { displayed, watchCaret, releaseCaret } = useDisplayed(key, sheet, parcel?.edits ?? [])

  function value(field: string): unknown {
    return displayed(field)?.value ?? undefined
  }
  function text(field: string): string {
    const held = value(field)
    return held === undefined ? '' : asText(held)
  }
  /** Versions that were written elsewhere at the same time. */
  function others(field: string): Version[] {
    const edit = waiting(field)
    const versions = sheet[field] ?? []
    if (!edit) return versions.filter((version) => version.value !== value(field))
    return versions.filter(
      ({ heads }) => !heads.every((head) => head === edit.head || edit.seen.includes(head)),
    )
  }
  /** Replaces the version on display, and any that are `settled` with it. */
  function write(field: string, next: NoteEdit['value'], settled: Version[] = []): string {
    const own = waiting(field) ? [] : (displayed(field)?.heads ?? [])
    return post(place, subject, {
      field,
      value: next,
      seen: [...own, ...settled.flatMap(({ heads }) => heads)],
    })
  }
  /** As `write`, and gives an Undo that brings back every version that it replaced. */
  function replace(field: string, next: NoteEdit['value'], settled: Version[] = []): () => Promise<void> {
    const before = asEdit(value(field))
    const head = write(field, next, settled)
    releaseCaret()
    return async () => {
      await send(key)
      // The outbox holds one edit a field, so the other versions go straight to the journal.
      for (const { value: held, position } of settled) {
        const edits = [{ field, value: asEdit(held), seen: [], head: randomName() }]
        await call('notes.save', { subject: position ? { kind: 'trade', id: position } : subject, edits })
      }
      post(place, subject, { field, value: before, seen: [head] })
      toast('Undone', 'The note is as it was.')
    }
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
  return {
    subject,
    query,
    watchCaret,
    value,
    text,
    others,
    write,
    replace,
    choose,
    marked,
    parcel,
    isEmpty,
    saveNow: () => send(key),
  }
}
