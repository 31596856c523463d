import type { SyncStatus } from '../../../src-shared/api/sync.ts'
import type { Ports } from '../ports.ts'
import type { ServerCall } from '../session/serverCall.ts'
import type { Journal } from '../storage/journal.ts'

/** What each step of a sync works with. */
export interface Link {
  journal: Journal
  ports: Ports
  /** It fails once the sync has been stopped, so that nothing is written after that. */
  call(call: ServerCall): Promise<Uint8Array>
  onProgress(progress: SyncStatus['progress']): void
}
