import { GALLERY_PAGE } from '#shared/journal/screenshots/calls.ts'
import { picturesOn } from '#shared/journal/screenshots/pictureNotes.ts'
import type { CheckedInput, Output } from '#shared/platform/api/call.ts'
import type { Context, HandlersOf } from '../../platform/calls/handler.ts'
import { listContext, rowViewer } from '../query/ideaRows.ts'
import { listTrades } from '../query/selection.ts'
import { ideaKeys } from '../trades/currentIdeas.ts'
import { notedAmong, recordsIn } from '../trades/ideaNotes.ts'
import { tradesMarked } from '../notes/marks.ts'

/** An idea's positions share their pictures, so it is listed once. Only the page's records are read. */
function galleryPage(
  input: CheckedInput<'screenshots.gallery'>,
  given: Context,
): Output<'screenshots.gallery'> {
  const { journal } = given
  const ideaOf = new Map<number, number[]>()
  for (const trade of journal.db.keys(tradesMarked(journal.db, 'withScreenshot'))) {
    const idea = ideaOf.get(trade) ?? ideaKeys(journal, trade)
    for (const key of idea) ideaOf.set(key, idea)
  }

  const context = listContext(given, input)
  const { columns, rows } = listTrades(context, input.filter)
  const listed = new Map<number[], number>()
  for (const row of rows) {
    const key = columns.trades.key[row] ?? 0
    const idea = ideaOf.get(key)
    if (idea && !listed.has(idea)) listed.set(idea, key)
  }

  const page = Math.min(input.page, Math.max(1, Math.ceil(listed.size / GALLERY_PAGE)))
  const view = rowViewer(context)
  const onPage = [...listed].toReversed().slice((page - 1) * GALLERY_PAGE, page * GALLERY_PAGE)
  const trades = onPage.flatMap(([idea, key]) => {
    const trade = view(key)
    return trade ? { trade, pictures: picturesOn(notedAmong(journal, idea).flatMap(recordsIn)) } : []
  })
  return { trades, total: listed.size, page }
}

export const galleryHandlers: HandlersOf<'screenshots.gallery'> = {
  'screenshots.gallery': galleryPage,
}
