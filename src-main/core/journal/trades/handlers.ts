import type { CheckedInput } from '#shared/platform/api/call.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { contractOf } from '#shared/journal/instruments/symbols.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { headIds } from '#shared/platform/records/record.ts'
import { checkCentEdit } from '#shared/journal/trades/centTrades.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { manualFacts } from '#shared/journal/trades/manual.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import { noteHeads, NOTES_KEPT } from '#shared/journal/trades/trash.ts'
import { requireAccount } from '../accounts/accounts.ts'
import { pricingOf } from '../columns/lotSizes.ts'
import type { Handlers, Context } from '../../platform/calls/handler.ts'
import { ideaKeys } from './currentIdeas.ts'
import {
  keepNotesInIdea,
  notedPositions,
  positionsAt,
  recordsIn,
  viewerInIdeas,
  writeIdeaNotes,
} from './ideaNotes.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { StoredPart } from './parts.ts'
import { requireParts, viewTrade, requireKey } from './view.ts'
import { handEdits } from './handEdits.ts'

const MANUAL = factsField('manual')

/** It reads the columns, so it is called before the write. */
function typedFacts(journal: Journal, trade: CheckedInput<'trades.create'>['trade']): Facts {
  const account = requireAccount(journal, trade.account)
  const contract = trade.contract ?? contractOf(trade.symbol, pricingOf(journal, account).contracts)
  return manualFacts({ ...trade, contract }, account.currency)
}

function checkFactsAreEditable({ source, record }: StoredPart, seen: ReadonlySet<string>): void {
  if (source !== 'manual') {
    throw new PipbookError(
      'invalid-input',
      "This trade's figures are the broker's and cannot be edited. Import a newer statement to update them.",
    )
  }
  if (headIds(record.fields[MANUAL]).some((id) => !seen.has(id))) {
    throw new PipbookError(
      'changed-meanwhile',
      "This trade's figures were changed elsewhere while you edited. Cancel and open it again to see them.",
    )
  }
}

export const tradeHandlers: Handlers<
  'trades',
  Context,
  | 'trades.page'
  | 'trades.values'
  | 'trades.neighbours'
  | 'trades.purge'
  | 'trades.emptyTrash'
  | 'trades.assumeLastStops'
> = {
  'trades.get': ({ id }, { journal }) => viewerInIdeas(journal)(requireParts(journal, id)),

  'trades.create'({ trade, notes }, context) {
    const { journal, ports } = context
    const id = manualId(ports.randomId())
    const facts = typedFacts(journal, trade)
    journal.update('trade', id, { ...notes, [MANUAL]: facts })
    handEdits(context).afterTrade(id)
    return viewTrade(journal, requireParts(journal, id))
  },

  'trades.update'({ id, seen, trade, notes }, context) {
    const { journal, undo } = context
    const facts = trade && typedFacts(journal, trade)
    const readIdea = notedPositions(journal, id)
    const undoable = undo.write(journal, (writer) => {
      const positions = readIdea()
      const [parts] = positions
      const displayed = new Set(seen)
      if (facts) {
        checkFactsAreEditable(parts[0], displayed)
        checkCentEdit(parts[0].facts, facts, requireAccount(journal, facts.account).currency)
      }
      writeIdeaNotes(writer, positions, { ...notes, [MANUAL]: facts }, displayed)
    })
    handEdits(context).afterTrade(id)
    return undoable
  },

  'trades.delete'({ id, seen }, { journal, undo }) {
    const key = requireKey(journal, id)
    const staying = ideaKeys(journal, key).filter((one) => one !== key)
    return undo.write(journal, (writer) => {
      const parts = requireParts(journal, id)
      const records = recordsIn(parts)
      const notes = noteHeads(records)
      if (notes.some((head) => !seen.includes(head))) {
        throw new PipbookError(
          'changed-meanwhile',
          'This trade has a new note. Read it before you delete the trade.',
        )
      }
      for (const record of records) writer.set(record, { trashed: notes, [NOTES_KEPT]: true })
      keepNotesInIdea(writer, parts, positionsAt(journal, staying))
    })
  },

  'trades.restore': ({ id }, { journal, undo }) =>
    undo.write(journal, (writer) => {
      for (const { record } of requireParts(journal, id)) writer.set(record, { trashed: null })
    }),

  'trades.undo': async ({ change }, { undo }) => ({ changedSince: await undo.undo(change) }),
}
