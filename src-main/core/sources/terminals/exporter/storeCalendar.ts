import { DAY } from '#shared/platform/time/zones.ts'
import { keepCalendar } from '../../news/stored.ts'
import type { CaptureContext } from '../watching/captureContext.ts'
import type { Export } from './readExport.ts'

/** What the exporter puts in one file. */
const MOST_DAYS = 28

export function storeCalendar(context: CaptureContext, { calendar: [span], event, writtenAt }: Export): void {
  if (!span) return
  const first = Math.ceil(span.from / DAY)
  const length = Math.min(Math.floor(span.until / DAY) - first, MOST_DAYS)
  const days = Array.from({ length }, (_, place) => first + place)
  // Without MT5's id: here only a typed event has one.
  const events = event.map(({ id: _, title = '', ...rest }) => ({ ...rest, title }))
  keepCalendar(context, 'mt5', { days, events }, writtenAt)
}
