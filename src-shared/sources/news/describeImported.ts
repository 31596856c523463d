import { counted } from '../../platform/text/words.ts'
import { dateOf } from '../../platform/time/days.ts'
import type { NewsImported } from './calls.ts'

export function describeImported({ events, from, to, isChanged }: NewsImported): string {
  const span = [from, to].map((day) => dateOf(day).format('D MMM YYYY')).join(' to ')
  return `${isChanged ? 'Read' : 'Pipbook already has'} ${counted(events, 'event')}, for ${span}.`
}
