// The pictures that an exporter takes of the trader's own chart. Each is named for its position and moment.
import { hash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import { LARGEST_SCREENSHOT } from '#shared/journal/screenshots/calls.ts'
import { imageType } from '#shared/journal/screenshots/imageType.ts'
import { pictureFields, type PictureNotes } from '#shared/journal/screenshots/pictureNotes.ts'
import { isClosed } from '#shared/journal/trades/figures.ts'
import { stopMovesOf } from '#shared/journal/trades/stopMoves.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readingOf, utcTime, type Time } from '#shared/platform/time/brokerClock.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { storeScreenshot } from '../../../journal/screenshots/files.ts'
import type { Parts } from '../../../journal/trades/parts.ts'
import { requireParts } from '../../../journal/trades/view.ts'
import { writeNotesInPlace } from '../../../journal/trades/writeNotes.ts'
import { remove, tryToRemove } from '../../../platform/storage/busyFiles.ts'
import type { CaptureContext } from '../watching/captureContext.ts'
import { namesIn, versionOf } from '../watching/disk.ts'
import { legAt } from './storeStops.ts'

const CONSENT_FILE = 'pictures.txt'
const NAME = /^chart-(\d+)-(buy|sell)-(entry|stop|exit)-(\d{1,10})\.png$/
/** An Expert Advisor and the service may both be running, a second apart. */
const SAME_MOMENT = 3000
const namedSchema = z.object({ name: z.string() })

function pictureNamed(name: string) {
  const [, ticket, side, moment, seconds] = NAME.exec(name) ?? []
  if (!ticket) return undefined
  const wall = Number(seconds) * 1000
  const time: Time = utcTime(wall).slice(0, -1)
  return { name, ticket, side: side === 'buy' ? ('LONG' as const) : ('SHORT' as const), moment, wall, time }
}

type Picture = NonNullable<ReturnType<typeof pictureNamed>>

/** The exporter takes pictures only while this file is there. */
export async function setConsent(folder: string, isGiven: boolean): Promise<void> {
  const path = join(folder, CONSENT_FILE)
  try {
    await (isGiven
      ? writeFile(path, "While this file is here, Pipbook's exporter saves pictures of your chart.\r\n")
      : remove(path))
  } catch (cause) {
    throw new PipbookError(
      'storage',
      `Pipbook cannot tell the exporter, since it cannot write to ${folder}.`,
      { cause },
    )
  }
}

function notesOn({ moment, time, wall }: Picture, parts: Parts): Partial<PictureNotes> {
  const { facts } = readTrade(parts)
  if (moment === 'entry') return { caption: 'Entry', stage: 'before' }
  if (moment === 'exit') {
    const gaps = facts.closings.map((closing) => Math.abs(readingOf(closing.time).wall - wall))
    return isClosed(facts) && gaps.at(-1) === Math.min(...gaps)
      ? { caption: 'Exit', stage: 'after' }
      : { caption: 'Partial exit' }
  }
  const moves = stopMovesOf(parts.map(({ record }) => record)).filter((move) => move.time <= time)
  const stop = moves.at(-1)?.stop
  return { caption: stop ? `Stop ${moves.length > 1 ? 'moved to' : 'set at'} ${stop}` : 'Stop removed' }
}

/** Whether the trade has this moment's picture, or had it until the trader took it off. */
function hasHad(parts: Parts, { ticket, moment, wall }: Picture, field: string): boolean {
  const held = parts.flatMap(({ record }) =>
    Object.keys(record.fields)
      .filter((name) => name.startsWith(SCREENSHOT_PREFIX))
      .flatMap((name) => pictureNamed(readValue(record, name, namedSchema)?.name ?? '') ?? []),
  )
  return (
    parts.some(({ record }) => record.fields[field]) ||
    held.some(
      (one) => one.ticket === ticket && one.moment === moment && Math.abs(one.wall - wall) <= SAME_MOMENT,
    )
  )
}

/** False if it must wait, for its trade or for the rest of its bytes. */
async function store(
  context: CaptureContext,
  account: string,
  picture: Picture,
  path: string,
): Promise<boolean> {
  const { journal, signal } = context
  if (((await versionOf(path))?.size ?? 0) > LARGEST_SCREENSHOT) return true
  const bytes = await readFile(path).catch(() => undefined)
  signal.throwIfAborted()
  const leg = legAt(journal, account, picture)
  // A whole PNG ends with an empty chunk named IEND, and its checksum.
  if (!leg || !bytes || !imageType(bytes) || bytes.subarray(-8, -4).toString() !== 'IEND') return false
  const partsNow = () => requireParts(journal, leg.record.id)
  if (hasHad(partsNow(), picture, SCREENSHOT_PREFIX + hash('sha256', bytes))) return true

  const stored = await storeScreenshot(journal, bytes)
  signal.throwIfAborted()
  journal.write((writer) => {
    const parts = partsNow()
    writeNotesInPlace(journal, writer, parts, {
      [SCREENSHOT_PREFIX + stored]: { name: picture.name },
      ...pictureFields(stored, notesOn(picture, parts)),
    })
  })
  return true
}

/** Moves each picture from before `serverTime` onto its trade. One whose trade never comes, or was erased, is deleted after a day. */
export async function takePictures(
  context: CaptureContext,
  folder: string,
  account: string,
  serverTime: Time,
): Promise<void> {
  const now = readingOf(serverTime).wall
  const pictures = (await namesIn(folder)).flatMap((name) => pictureNamed(name) ?? [])
  for (const picture of pictures.filter(({ wall }) => wall < now).sort((a, b) => a.wall - b.wall)) {
    const path = join(folder, picture.name)
    if ((await store(context, account, picture, path)) || now - picture.wall > DAY) await tryToRemove(path)
  }
}
