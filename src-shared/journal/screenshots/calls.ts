import { z } from 'zod'
import { SHA_256 } from './citations.ts'
import { pictureNotesSchema, type Pictures } from './pictureNotes.ts'
import type { ListedTrade } from '../query/calls.ts'
import { countSchema } from '../query/count.ts'
import { filterSchema } from '../query/filter.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { NOTES, REWARDS } from '../../platform/records/kinds.ts'
import type { Undoable } from '../trades/calls.ts'

export const LARGEST_SCREENSHOT = 20 * 1024 * 1024
export const TOO_LARGE = 'A screenshot can be 20 MB at most. Crop it, or save it as a JPEG.'

export const GALLERY_PAGE = 12

export interface PicturedTrade {
  trade: ListedTrade
  pictures: Pictures
}

/** The SHA-256 of the picture's bytes. */
const hash = z.string().regex(SHA_256)

export const screenshotCalls = {
  /** The filter's trades that have screenshots, newest first. A page past the end gives the last. */
  'screenshots.gallery': reads(
    NOTES,
    z.object({ filter: filterSchema, count: countSchema, page: z.int().min(1).default(1) }),
  ).gives<{ trades: PicturedTrade[]; total: number; page: number }>(),
  /** By setup. */
  'screenshots.examples': reads(['setup']).gives<Record<string, Pictures>>(),
  'screenshots.addExample': writes(
    ['setup'],
    z.object({ setup: z.string(), bytes: z.instanceof(Uint8Array), notes: pictureNotesSchema.optional() }),
  ).gives<{ hash: string }>(),
  'screenshots.removeExample': writes(['setup'], z.object({ setup: z.string(), hash })).gives<Undoable>(),
  'screenshots.add': writes(
    ['trade', ...REWARDS],
    z.object({ trade: z.string(), name: z.string().max(255), bytes: z.instanceof(Uint8Array) }),
  ).gives<{ hash: string }>(),
  'screenshots.read': reads(['screenshot', 'trade'], z.object({ hash })).gives<{
    type: string
    bytes: Uint8Array<ArrayBuffer>
  }>(),
  'screenshots.remove': writes(['trade'], z.object({ trade: z.string(), hash })).gives<Undoable>(),
}
