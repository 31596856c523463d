// One trade as a mentor gets it. A field is sent only if its entry allows, and no record is passed on whole.
import type {
  SharedOutcome,
  SharedTrade,
  TradeHeading,
  TradeLine,
} from '#shared/coaching/humanMentors/views.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { shownFigures, type ShownFigures } from '#shared/journal/trades/assumed.ts'
import type { Trade } from '#shared/journal/trades/trade.ts'
import { readDefinitions } from '#shared/journal/ownFields/definition.ts'
import { fieldsOf } from '#shared/journal/ownFields/entries.ts'
import { describeValue, isShown, type ReadableTrade, type Revealed } from '#shared/journal/fields/field.ts'
import { shownFields, shownNotes } from '#shared/journal/fields/shown.ts'
import { TEXT_NOTES, versionsOf } from '#shared/journal/fields/fields.ts'
import { SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import { picturesIn, plainText } from '#shared/platform/markdown/reading.ts'
import { valuesOf } from '#shared/platform/records/record.ts'
import { hashesUnder } from '#shared/journal/screenshots/citations.ts'
import { picturesOn } from '#shared/journal/screenshots/pictureNotes.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { averageExit, closingCosts } from '#shared/journal/trades/figures.ts'
import type { Grant, Position } from './grant.ts'

/** R is net divided by risk. Unrounded, it would let a mentor work out both amounts. */
export function roundedR(r: number | null | undefined): number | null {
  return r === null || r === undefined || !Number.isFinite(r) ? null : Number(r.toFixed(2))
}

/** Its screenshots, and the pictures in its built-in notes. A field of the trader's own may be private. */
export function screenshotsOf({ parts, trade }: Position): string[] {
  const noted = TEXT_NOTES.flatMap(({ id }) => versionsOf(trade, id).flatMap(picturesIn))
  const added = parts.flatMap(({ record }) =>
    hashesUnder(SCREENSHOT_PREFIX, record).filter(
      (hash) => valuesOf(record.fields[SCREENSHOT_PREFIX + hash]?.heads).length > 0,
    ),
  )
  return [...new Set([...added, ...noted])].sort()
}

/** Leaves out any screenshot that is also on a trade under blind review. */
export function shownScreenshots(grant: Grant, position: Position): string[] {
  const withheld = new Set(grant.blind.flatMap(screenshotsOf))
  return screenshotsOf(position).filter((hash) => !withheld.has(hash))
}

/** Undefined if nothing was added to any of the shown pictures. */
function pictureNotesOf({ parts }: Position, shown: string[]): SharedTrade['pictures'] {
  const noted = Object.entries(picturesOn(parts.map(({ record }) => record))).filter(
    ([hash, { caption, stage, shapes }]) => shown.includes(hash) && (caption || stage || shapes.length > 0),
  )
  return noted.length > 0 ? Object.fromEntries(noted) : undefined
}

export function headingOf({ instrument, trade, openedAt }: Position): TradeHeading {
  return { instrument, side: trade.facts.side, openedAt }
}

/** A position as its fields are read from. */
export function readable(
  grant: Grant,
  { trade, instrument, openedAt }: Position,
): Trade & ShownFigures & ReadableTrade {
  const { facts, result } = trade
  const { id, currency } = grant.shownAccount(facts.account)
  const last = result === 'PENDING' ? undefined : facts.closings.at(-1)
  return {
    ...trade,
    ...shownFigures(trade, grant.assumptionsFor(facts.account)),
    instrument,
    openedAt,
    currency,
    accountName: grant.accounts().find((one) => one.id === id)?.name ?? 'Account',
    closedAt: last ? toInstant(last.time, grant.account(facts.account).clock) : null,
    exitPrice: averageExit(facts),
  }
}

export const allowedBy = ({ terms }: Grant): Revealed[] => (terms.money ? ['outcome', 'money'] : ['outcome'])

export function outcomeOf(grant: Grant, position: Position): SharedOutcome {
  const trade = readable(grant, position)
  const { facts, result, risk } = trade
  const { r, closed, currency, lots, net } = shownFields(trade, allowedBy(grant))
  const { clock } = grant.account(facts.account)
  const closings = facts.closings.map(({ time, price }) => ({ at: toInstant(time, clock), price }))
  const outcome = { result, r: roundedR(r), assumed: trade.assumed, closedAt: closed ?? null, closings }
  // Both are withheld unless money is shared.
  if (currency === undefined || lots === undefined) return outcome
  const costs = sum([facts.openCosts, ...facts.closings.map(closingCosts)])
  return { ...outcome, money: { currency, lots, net, costs, risk } }
}

export function lineOf(grant: Grant, position: Position): TradeLine {
  const trade = readable(grant, position)
  return {
    ...headingOf(position),
    id: grant.standIn(trade.id),
    account: trade.accountName,
    setup: shownNotes(trade, allowedBy(grant)).setup,
    outcome: outcomeOf(grant, position),
  }
}

function ownFieldsOf(grant: Grant, trade: Trade): SharedTrade['ownFields'] {
  const { own } = fieldsOf(readDefinitions([...grant.digest.fields.values()]))
  return own.flatMap((field) => {
    const value = isShown(field, allowedBy(grant)) ? field.read(trade) : undefined
    return value === undefined ? [] : [{ label: field.label, text: describeValue(field, value) }]
  })
}

export function viewOf(grant: Grant, position: Position): Omit<SharedTrade, 'comments'> {
  const trade = readable(grant, position)
  const { entry, lastStop, target } = shownFields(trade, allowedBy(grant))
  const screenshots = shownScreenshots(grant, position)
  const { rationale, ...notes } = shownNotes(trade, allowedBy(grant))
  return {
    ...lineOf(grant, position),
    zone: grant.zone,
    entry,
    lastStop,
    target,
    ...notes,
    ownFields: ownFieldsOf(grant, trade),
    rationales: rationale ? versionsOf(trade, 'rationale').filter(Boolean).map(plainText) : [],
    screenshots,
    pictures: pictureNotesOf(position, screenshots),
  }
}
