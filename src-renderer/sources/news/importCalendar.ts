import type { Client } from '#shared/platform/api/client.ts'
import { messageOf } from '#shared/platform/errors/errors.ts'
import { LARGEST_CALENDAR } from '#shared/sources/news/calls.ts'
import { describeImported } from '#shared/sources/news/describeImported.ts'
import { toast, toastProblem } from '../../platform/ui/toasts.tsx'

/** One toast tells of them all. It stops at the first that is refused, so that its cause stays on screen. */
export async function importCalendars(call: Client, files: File[]): Promise<void> {
  const told: string[] = []
  for (const file of files) {
    try {
      if (file.size > LARGEST_CALENDAR) throw new Error('It is too large for a calendar.')
      told.push(describeImported(await call('news.importFile', { text: await file.text() })))
    } catch (error) {
      const cause = messageOf(error)
      const rest = file === files.at(-1) ? '' : ' The files after it were not read.'
      return toastProblem('Calendar Not Added', `${file.name}: ${cause}${rest}`)
    }
  }
  if (told.length > 0) toast('News Calendar', told.length > 3 ? `Read ${told.length} files.` : told.join(' '))
}
