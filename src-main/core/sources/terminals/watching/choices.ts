import { z } from 'zod'
import { clockSchema, timeSchema } from '#shared/platform/records/values.ts'
import { LocalFile } from '../../../platform/storage/localFile.ts'

const feedSchema = z.looseObject({
  paused: z.boolean().optional(),
  /** The trader's consent to pictures of their chart. */
  pictures: z.boolean().optional(),
  /** The trader's answer, where the login is already held under another broker's name. */
  sameAccount: z.boolean().optional(),
  account: z.string().optional(),
  /** The broker's clock as it has been seen, and the rule last made from that. */
  sightings: z.array(z.object({ time: timeSchema, at: z.number() })).optional(),
  fittedClock: clockSchema.optional(),
})

/** It is a stored format. Fields of a later version are carried along. */
const choicesSchema = z.looseObject({
  /** The data folders of terminals that the trader picked, and of those whose exporter this journal follows. */
  picked: z.array(z.string()).default([]),
  followed: z.array(z.string()).default([]),
  /** Common folders that were picked as such, as one shared from another computer is. */
  commonFolders: z.array(z.string()).default([]),
  /** The data folders of MT4 terminals whose price history is read. */
  histories: z.array(z.string()).default([]),
  feeds: z.record(z.string(), feedSchema).default({}),
})

export type FeedChoices = z.infer<typeof feedSchema>
export type Choices = LocalFile<z.infer<typeof choicesSchema>>

export function choicesOf(journalFile: string): Choices {
  return new LocalFile(journalFile, 'terminals', choicesSchema)
}

export function changeFeed(choices: Choices, id: string, changes: FeedChoices): void {
  choices.change(({ feeds }) => void (feeds[id] = { ...feeds[id], ...changes }))
}
