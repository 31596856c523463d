// Pipbook 0.1 stored TradeZella's categories as tags, such as `Bias: uptrend`.
import { TAG_PREFIX, type Notes } from '#shared/journal/fields/notes.ts'
import { isFromFile, type JournalRecord } from '#shared/platform/records/record.ts'
import type { FileField } from '../reading/statement.ts'

/** The tags that now give way to a field, and the row's notes less the answers whose tag the trader took off. */
export function replaceFormerTags(notes: Notes, record: JournalRecord, fields: FileField[]) {
  const kept = { ...notes }
  const replaced: string[] = []
  for (const { id, heading, wasTags } of fields) {
    const value = notes[id]
    if (!wasTags || value === undefined) continue
    const prefix = `${TAG_PREFIX}${heading}: `
    const tags = Object.entries(record.fields).filter(([name]) => name.startsWith(prefix))
    const isOn = ({ heads }: (typeof tags)[number][1]) => heads.some((head) => head.value === true)
    replaced.push(...tags.flatMap(([name, tag]) => (isOn(tag) && tag.heads.every(isFromFile) ? [name] : [])))
    const isTakenOff = (answer: string) =>
      !record.fields[`${id}:${answer}`] &&
      tags.some(([name, tag]) => name.toLowerCase() === (prefix + answer).toLowerCase() && !isOn(tag))
    if (Array.isArray(value)) kept[id] = value.filter((answer) => !isTakenOff(answer))
    else if (!record.fields[id] && tags.length > 0 && !tags.some(([, tag]) => isOn(tag))) delete kept[id]
  }
  return { notes: kept, replaced }
}
