import type { CoreEvent } from '../../../src-shared/api/protocol.ts'
import type { Access } from '../session/access.ts'

export class MentoringInbox {
  constructor(_access: Access, _emit: (event: CoreEvent) => void) {}

  heardOfChange(): void {}

  async close(): Promise<void> {}
}
