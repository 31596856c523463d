// What a trader adds to a picture. Each caption, stage and shape is a field of its own, so two computers' edits merge.
import { z, type ZodType } from 'zod'
import { SCREENSHOT_PREFIX } from '../fields/notes.ts'
import { valuesOf, type JournalRecord } from '../../platform/records/record.ts'

export const CAPTION_PREFIX = 'caption:'
export const STAGE_PREFIX = 'stage:'
export const LONGEST_CAPTION = 500
export const SHAPE_COLOURS = ['blue', 'green', 'red'] as const

/** A shape's field is this and then its own id. */
export const shapePrefix = (hash: string) => `shape:${hash}:`

const stageSchema = z.enum(['before', 'after'])
/** Fractions of the picture's width and height. */
const pointSchema = z.object({ x: z.number().min(0).max(1), y: z.number().min(0).max(1) })
const shapeSchema = z.object({
  kind: z.enum(['arrow', 'box']),
  colour: z.enum(SHAPE_COLOURS),
  from: pointSchema,
  to: pointSchema,
})

export const pictureNotesSchema = z.object({
  caption: z.string(),
  stage: stageSchema.optional(),
  shapes: z.array(shapeSchema.extend({ id: z.string() })),
})

export type Shape = z.infer<typeof shapeSchema>
export type PictureNotes = z.infer<typeof pictureNotesSchema>
/** By SHA-256, in the order in which they are shown. */
export type Pictures = Record<string, PictureNotes>

/** `arrow red 0.1 0.2 0.5 0.25`. It is text because a note's edit holds no object. */
export function shapeText({ kind, colour, from, to }: Shape): string {
  return [kind, colour, ...[from.x, from.y, to.x, to.y].map((part) => Number(part.toFixed(4)))].join(' ')
}

function shapeIn(value: unknown): Shape | undefined {
  const [kind, colour, ...rest] = String(value).split(' ')
  const [x, y, toX, toY] = rest.map(Number)
  return shapeSchema.safeParse({ kind, colour, from: { x, y }, to: { x: toX, y: toY } }).data
}

const EDITS: [RegExp, ZodType][] = [
  [/^caption:[0-9a-f]{64}$/, z.string().max(LONGEST_CAPTION, `is over ${LONGEST_CAPTION} characters`)],
  [/^stage:[0-9a-f]{64}$/, stageSchema],
  [/^shape:[0-9a-f]{64}:[\w-]{1,40}$/, z.string().max(80).refine(shapeIn, 'is not an arrow or a box')],
]

/** What an edit may write to a field, if it is one of these. */
export const pictureNoteSchema = (field: string) => EDITS.find(([name]) => name.test(field))?.[1]

/** The fields that hold a picture's notes. */
export function pictureFields(hash: string, { caption, stage, shapes = [] }: Partial<PictureNotes>) {
  return {
    [CAPTION_PREFIX + hash]: caption || undefined,
    [STAGE_PREFIX + hash]: stage,
    ...Object.fromEntries(shapes.map((shape) => [shapePrefix(hash) + shape.id, shapeText(shape)])),
  }
}

/** `fields` are those with a value, oldest first. `versions` gives a field's values, newest first. */
export function readPictures(fields: string[], versions: (field: string) => unknown[]): Pictures {
  const under = (prefix: string) =>
    fields.flatMap((field) => (field.startsWith(prefix) ? [field.slice(prefix.length)] : []))
  const notesOn = (hash: string): PictureNotes => ({
    // Captions that two computers wrote at once show together, until the next edit.
    caption: [...new Set(versions(CAPTION_PREFIX + hash).filter(Boolean))].join(' / '),
    stage: stageSchema.safeParse(versions(STAGE_PREFIX + hash)[0]).data,
    shapes: under(shapePrefix(hash)).flatMap((id) => {
      const shape = shapeIn(versions(shapePrefix(hash) + id)[0])
      return shape ? [{ ...shape, id }] : []
    }),
  })
  const all = Object.fromEntries(under(SCREENSHOT_PREFIX).map((hash) => [hash, notesOn(hash)]))
  const [before, after] = ['before', 'after'].map((stage) =>
    Object.keys(all).filter((hash) => all[hash]?.stage === stage),
  )
  // The first Before and the last After lead, so that they stand side by side.
  const place = (hash: string) => (hash === before?.[0] ? 0 : hash === after?.at(-1) ? 1 : 2)
  return Object.fromEntries(Object.entries(all).sort(([a], [b]) => place(a) - place(b)))
}

/** Whether the first two are a Before and an After. */
export function hasPair(pictures: Pictures): boolean {
  const [first, second] = Object.values(pictures)
  return first?.stage === 'before' && second?.stage === 'after'
}

/** The pictures of a setup, or of the records of a trade or an idea. */
export function picturesOn(records: readonly JournalRecord[]): Pictures {
  const heads = (field: string) =>
    records.flatMap(({ fields }) => fields[field]?.heads ?? []).filter(({ value }) => value !== null)
  const writtenAt = (field: string) => Math.max(...heads(field).map(({ at }) => at))
  const names = [...new Set(records.flatMap(({ fields }) => Object.keys(fields)))]
  const held = names.filter((field) => heads(field).length > 0).sort((a, b) => writtenAt(a) - writtenAt(b))
  return readPictures(held, (field) => valuesOf(heads(field)))
}
