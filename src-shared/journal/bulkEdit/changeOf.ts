// What an edit of many trades does to one of them.
import { sameLabel } from '../../platform/text/words.ts'
import type { Note } from '../fields/field.ts'
import { asText } from '../fields/ownIds.ts'
import { LONGEST_NOTE } from '../fields/texts.ts'
import type { Sheet } from '../notes/sheet.ts'
import type { BulkEdit } from './calls.ts'

export interface NoteChange {
  /** Record fields. Null clears one. */
  values: Record<string, unknown>
  /** The heads that it replaces. By default, all. */
  seen?: Set<string>
}

/** Each chosen label, with the record field that holds it. */
function chosenIn(sheet: Sheet, id: string, { prefix, holds }: NonNullable<Note['each']>) {
  return Object.entries(sheet).flatMap(([field, [shown]]) => {
    // A single value is from before two computers agreed on an own field's type.
    if (field === id) return [{ field, label: asText(shown?.value) }]
    return field.startsWith(prefix) && shown?.value === holds
      ? [{ field, label: field.slice(prefix.length) }]
      : []
  })
}

function changeOfChoices(
  sheet: Sheet,
  id: string,
  each: NonNullable<Note['each']>,
  edit: BulkEdit,
): NoteChange {
  const held = chosenIn(sheet, id, each)
  const named = edit.action === 'add' || edit.action === 'remove' ? edit.value : undefined
  if (edit.action === 'add') {
    const missing = edit.value.filter((one) => !held.some(({ label }) => sameLabel(label, one)))
    return { values: Object.fromEntries(missing.map((one) => [each.prefix + one, each.holds])) }
  }
  const going = held.filter(({ label }) => named?.some((one) => sameLabel(one, label)) ?? true)
  return { values: Object.fromEntries(going.map(({ field }) => [field, null])) }
}

/** `values` is empty where the trade already is as asked. */
export function changeOf(sheet: Sheet, { id, each }: Note, edit: BulkEdit): NoteChange | 'unfit' {
  if (each) return changeOfChoices(sheet, id, each, edit)
  const [shown, ...others] = sheet[id] ?? []
  if (edit.action === 'clear') return { values: shown ? { [id]: null } : {} }
  if (edit.action === 'append') {
    const held = shown ? asText(shown.value) : ''
    // So that trying again after a failure half way does not add it twice.
    if (`\n\n${held}`.endsWith(`\n\n${edit.value}`)) return { values: {} }
    const text = held.trim() ? `${held}\n\n${edit.value}` : edit.value
    // Another computer's version of the text stays beside this one.
    return text.length > LONGEST_NOTE ? 'unfit' : { values: { [id]: text }, seen: new Set(shown?.heads) }
  }
  const stays =
    edit.action === 'fill'
      ? sheet[id]?.some(({ value }) => asText(value).trim() !== '')
      : shown?.value === edit.value && others.length === 0
  return { values: stays ? {} : { [id]: edit.value } }
}
