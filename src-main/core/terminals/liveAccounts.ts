import type { LiveAccount } from '../../../src-shared/terminals/live.ts'
import type { Journal } from '../storage/journal.ts'

/** The last that each exporter said. A `changed` event of kind `terminal` follows each new word. */
export function liveAccounts(_journal: Journal): LiveAccount[] {
  return []
}
