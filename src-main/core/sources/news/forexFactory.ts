// Forex Factory's weekly CSV: `Unemployment Claims,USD,10-27-2022,12:30pm,Medium,219K,214K`, in UTC.
import Papa from 'papaparse'
import { z } from 'zod'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { currencySchema, daySchema } from '#shared/platform/records/values.ts'
import { weekdayAt } from '#shared/platform/time/days.ts'
import { DAY, HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import { isCalendarFile } from '#shared/sources/news/calendarFile.ts'
import { IMPACTS, type NewsEvent } from '#shared/sources/news/event.ts'
import type { Calendar } from '#shared/sources/news/tradeNews.ts'

const HOUR_OF_DAY = /^(0?[1-9]|1[0-2]):([0-5]\d) ?([ap])m$/
/** A meeting of several days has "Day 2". */
const WHOLE_DAY = /^(all day|day \d+)$/

const lower = z.string().trim().toLowerCase()
const figure = z
  .string()
  .trim()
  .transform((text) => text || undefined)
  .optional()

const rowSchema = z.object({
  title: z.string().trim().min(1),
  country: z.string().trim().toUpperCase().pipe(currencySchema),
  date: lower
    .regex(/^\d\d-\d\d-\d{4}$/)
    .transform((date) => `${date.slice(6)}-${date.slice(0, 5)}`)
    .pipe(daySchema),
  time: lower.refine((time) => HOUR_OF_DAY.test(time) || WHOLE_DAY.test(time) || time === 'tentative'),
  // Its grey events, such as a change of the clocks, go with the holidays.
  impact: lower.pipe(z.enum([...IMPACTS, 'holiday', 'non-economic'])),
  actual: figure,
  forecast: figure,
  previous: figure,
})

function eventOf({ country, date, time, impact, ...texts }: z.infer<typeof rowSchema>): NewsEvent {
  const [, hours = 0, minutes = 0, half] = HOUR_OF_DAY.exec(time) ?? []
  return {
    at: Date.parse(date) + ((Number(hours) % 12) + (half === 'p' ? 12 : 0)) * HOUR + Number(minutes) * MINUTE,
    timing: half ? 'timed' : time === 'tentative' ? 'tentative' : 'day',
    currency: country,
    impact: impact === 'non-economic' ? 'holiday' : impact,
    ...texts,
  }
}

/** A file lists a whole week, Sunday to Saturday. A weekend's event may have spilled over from the week next to it. */
function daysVouchedBy({ at }: NewsEvent): number[] {
  const day = Math.floor(at / DAY)
  const weekday = weekdayAt(day)
  return weekday % 6 === 0 ? [day] : Array.from({ length: 7 }, (_, place) => day - weekday + place)
}

/** One unreadable row refuses the file: without it, a time with news would pass for one with none. */
export function readForexFactory(text: string): Calendar {
  const refusal = (message: string) => new PipbookError('invalid-input', message)
  if (!isCalendarFile(text))
    throw refusal("This is not Forex Factory's weekly CSV, which begins Title,Country,Date,Time,Impact.")
  const { data } = Papa.parse(text.replaceAll('\r\n', '\n'), {
    header: true,
    skipEmptyLines: 'greedy',
    transformHeader: (heading) => heading.trim().toLowerCase(),
  })
  const events = data.map((row, place) => {
    const { data: read, error } = rowSchema.safeParse(row)
    if (read) return eventOf(read)
    throw refusal(
      `The ${String(error.issues[0]?.path[0])} in row ${place + 2} cannot be read, so nothing was added. Download the file again, and add it without saving it in a spreadsheet.`,
    )
  })
  if (events.length === 0) throw refusal('This calendar has no events.')
  return { events, days: [...new Set(events.flatMap(daysVouchedBy))].sort((a, b) => a - b) }
}
