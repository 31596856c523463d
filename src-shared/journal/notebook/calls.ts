import { z } from 'zod'
import { reads, writes } from '../../platform/api/call.ts'

export interface NotebookPage {
  id: string
  title: string
  /** When it was last written in. */
  at: number
  deleted: boolean
}

const page = z.object({ id: z.string() })

/** A page is written with `notes.save`, and exists from its first word. */
export const notebookCalls = {
  /** The latest first. */
  'notebook.pages': reads(['page']).gives<NotebookPage[]>(),
  'notebook.delete': writes(['page'], page).gives<null>(),
  'notebook.restore': writes(['page'], page).gives<null>(),
  'notebook.erase': writes(['page'], page).gives<null>(),
}
