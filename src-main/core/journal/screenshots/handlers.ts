import { LARGEST_SCREENSHOT, TOO_LARGE } from '#shared/journal/screenshots/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import { notedPositions, writeIdeaNotes } from '../trades/ideaNotes.ts'
import { writeNotes } from '../trades/writeNotes.ts'
import { requireParts } from '../trades/view.ts'
import { readScreenshot, storeScreenshot } from './files.ts'
import { imageType } from '#shared/journal/screenshots/imageType.ts'
import { handEdits } from '../trades/handEdits.ts'
import { pictureFields, pictureNoteSchema, picturesOn } from '#shared/journal/screenshots/pictureNotes.ts'
import { requireSetup } from '../playbook/setups.ts'

export function checkPicture(bytes: Uint8Array): void {
  if (bytes.length > LARGEST_SCREENSHOT) throw new PipbookError('invalid-input', TOO_LARGE)
  if (!imageType(bytes))
    throw new PipbookError('invalid-input', 'Only images can be added: PNG, JPEG, GIF, WebP, BMP or AVIF.')
}

export const screenshotHandlers: Handlers<'screenshots', Context, 'screenshots.gallery'> = {
  async 'screenshots.add'({ trade, name, bytes }, context) {
    const { journal } = context
    checkPicture(bytes)
    requireParts(journal, trade)

    // The file is on disk before the record that cites it.
    const hash = await storeScreenshot(journal, bytes)
    const cited = { [SCREENSHOT_PREFIX + hash]: { name } }
    journal.write((writer) => writeNotes(writer, requireParts(journal, trade), cited))
    handEdits(context).afterTrade(trade)
    return { hash }
  },

  async 'screenshots.read'({ hash }, { journal }) {
    const bytes = await readScreenshot(journal, hash)
    const type = bytes && imageType(bytes)
    if (bytes && type) return { type, bytes: new Uint8Array(bytes) }
    throw new PipbookError(
      'not-found',
      'This picture is not on this computer. It will come by sync if another has it. Otherwise restore a backup, or add it again.',
    )
  },

  'screenshots.remove'({ trade, hash }, { journal, undo }) {
    const readIdea = notedPositions(journal, trade)
    return undo.write(journal, (writer) =>
      writeIdeaNotes(writer, readIdea(), { [SCREENSHOT_PREFIX + hash]: null }),
    )
  },

  'screenshots.examples': (_, { journal }) =>
    Object.fromEntries(journal.records.all('setup').map((setup) => [setup.id, picturesOn([setup])])),

  async 'screenshots.addExample'({ setup, bytes, notes }, { journal }) {
    checkPicture(bytes)
    requireSetup(journal, setup)
    const hash = await storeScreenshot(journal, bytes)
    const fields = { [SCREENSHOT_PREFIX + hash]: true, ...pictureFields(hash, notes ?? {}) }
    journal.write((writer) => writer.set(requireSetup(journal, setup), fields))
    return { hash }
  },

  'screenshots.removeExample': ({ setup, hash }, { journal, undo }) =>
    undo.write(journal, (writer) => {
      const record = requireSetup(journal, setup)
      const own = Object.keys(record.fields).filter(
        (name) => name === SCREENSHOT_PREFIX + hash || (pictureNoteSchema(name) && name.includes(hash)),
      )
      writer.set(record, Object.fromEntries(own.map((name) => [name, null])))
    }),
}
