// Which of a note's texts are worth keeping once they are overwritten. Autosave makes thousands an hour.
import type { Head, JournalRecord } from '../../platform/records/record.ts'
import { TEXT_NOTES } from '../fields/fields.ts'
import { isOwnId } from '../fields/ownIds.ts'
import { DIARY_TEXTS } from '../fields/storedNotes.ts'
import { isOvertaken } from '../../platform/records/runs.ts'

/** The long texts of each kind of record. */
const TEXT_FIELDS: Record<string, string[] | undefined> = {
  trade: TEXT_NOTES.map(({ id }) => id),
  ...DIARY_TEXTS,
  reflection: ['response'],
  setup: ['description'],
}

/** Any own field may hold a text: its definition may not have arrived yet. Undefined for a kind that has none. */
export function textFieldsOf({ kind, fields }: JournalRecord): string[] | undefined {
  return kind === 'trade'
    ? [...(TEXT_FIELDS.trade ?? []), ...Object.keys(fields).filter(isOwnId)]
    : TEXT_FIELDS[kind]
}

export interface TextHead extends Head {
  value: string
}

/** A change of fewer than SLIP characters within SITTING milliseconds only corrects a typo. */
const SLIP = 20
const SITTING = 5 * 60_000

export function textHeads(heads: readonly Head[] = []): TextHead[] {
  return heads.filter((head): head is TextHead => typeof head.value === 'string' && head.value.trim() !== '')
}

/** How many characters of `text` lie between the first and the last that `next` changed. */
function lostLength(text: string, next: string): number {
  if (next.includes(text)) return 0
  const shortest = Math.min(text.length, next.length)
  let [start, end] = [0, 0]
  while (start < shortest && text[start] === next[start]) start++
  while (start + end < shortest && text.at(-1 - end) === next.at(-1 - end)) end++
  return text.length - start - end
}

/** Whether `next` is `text`, with at most something added. */
export const holds = (next: string, text: string) => lostLength(text, next) === 0

/** Whether `later` only continues the draft in `kept`, so that one earlier text is enough for both. */
export function continues(later: TextHead, kept: TextHead): boolean {
  return (
    isOvertaken(kept.id, [later.id]) &&
    later.at - kept.at < SITTING &&
    later.value.length >= kept.value.length &&
    lostLength(kept.value, later.value) < Math.min(SLIP, kept.value.length / 2)
  )
}
