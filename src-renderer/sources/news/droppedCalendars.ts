import { createClient } from '#shared/platform/api/client.ts'
import { isCalendarFile, TELLING_LENGTH } from '#shared/sources/news/calendarFile.ts'
import { bridge } from '../../platform/api/bridge.ts'

/** Imports the files that hold a news calendar, and gives the others. */
export async function withoutCalendars(files: File[]): Promise<File[]> {
  // Whoever takes a file that cannot be opened says so.
  const isCalendar = await Promise.all(
    files.map((file) =>
      file
        .slice(0, TELLING_LENGTH)
        .text()
        .then(isCalendarFile, () => false),
    ),
  )
  const calendars = files.filter((_, index) => isCalendar[index])
  if (calendars.length > 0) {
    const { importCalendars } = await import('./importCalendar.ts')
    await importCalendars(createClient(bridge, 'own'), calendars)
  }
  return files.filter((_, index) => !isCalendar[index])
}
