/** What a host gives the core. */
export interface Ports {
  dataFolder: string
  now(): number
  /** Random text that is safe in ids and file names. */
  randomId(): string
  systemZone(): string
  /** The script that reads files off the core's thread. */
  importWorker: URL
  /** Hears of failures that nobody expected. */
  logError(error: unknown): void
}
