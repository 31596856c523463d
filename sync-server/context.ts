import type { Config } from './config.ts'
import type { Database } from './database/database.ts'
import type { Mailer } from './mail/mailer.ts'

/** What every feature is given. */
export interface Context {
  config: Config
  db: Database
  mailer: Mailer
  now(): number
  /** It fails when the server stops. */
  sleep(ms: number): Promise<void>
  stopping: AbortSignal
  /** Where links begin. Never taken from a request, whose Host header the sender chooses. */
  publicUrl(): string
  /** For work that no reply waits for. A failure is logged, and the server finishes it before it stops. */
  inBackground(work: Promise<unknown>): void
}
