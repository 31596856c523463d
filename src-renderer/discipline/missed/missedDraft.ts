import { directionOf, isTargetAhead, type Missed } from '#shared/discipline/missed/missed.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import { asTypedPrice } from '../../journal/entry/draft.ts'
import { FieldReader } from '../../journal/entry/fieldReader.ts'

export type MissedDraft = Record<keyof Missed, string>

const toMinute = (zone: string, at: number) => wallText(zone, at).slice(0, 16)

export function draftOf(given: Partial<Missed>, zone: string): MissedDraft {
  const text = (name: Exclude<keyof Missed, 'at'>) => given[name] ?? ''
  const price = (name: 'entry' | 'stop' | 'target') => asTypedPrice(text('symbol'), given[name])
  return {
    account: text('account'),
    symbol: text('symbol'),
    at: toMinute(zone, given.at ?? Date.now()),
    entry: price('entry'),
    stop: price('stop'),
    target: price('target'),
    setup: text('setup'),
    reason: text('reason'),
    note: text('note'),
  }
}

/** `was` is its time before the edit, which is kept unless the minute changes. */
export function readMissed(draft: MissedDraft, zone: string, was?: number) {
  const read = new FieldReader(draft.symbol)
  const { errors } = read
  for (const name of ['account', 'symbol', 'at', 'entry', 'stop', 'reason'] as const)
    if (draft[name].trim() === '') errors[name] = 'Required'
  const time = read.time('at', draft.at, { zone })
  const [entry, stop, target] = (['entry', 'stop', 'target'] as const).map((name) =>
    read.price(name, draft[name]),
  )
  if (!time || !entry || !stop) return { errors }
  if (directionOf({ entry, stop }) === 0) errors.stop = 'Must differ from the entry'
  else if (!isTargetAhead({ entry, stop, target })) errors.target = "This is on the stop's side"
  const missed: Missed = {
    account: draft.account,
    symbol: draft.symbol,
    at: was !== undefined && toMinute(zone, was) === draft.at ? was : Date.parse(time),
    entry,
    stop,
    target,
    setup: draft.setup || undefined,
    reason: draft.reason,
    note: draft.note || undefined,
  }
  return { errors, missed }
}
