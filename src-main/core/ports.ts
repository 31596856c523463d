/** The system's keychain. Where there is none, or it is locked, it holds nothing and takes nothing. */
export interface Keychain {
  get(name: string): Promise<string | null>
  /** False if it could not be kept. */
  set(name: string, secret: string): Promise<boolean>
  delete(name: string): Promise<void>
}

/** What a host gives the core. */
export interface Ports {
  dataFolder: string
  now(): number
  /** Random text that is safe in ids and file names. */
  randomId(): string
  systemZone(): string
  /** The script that reads files off the core's thread. */
  importWorker: URL
  keychain: Keychain
  fetch(url: string, init: RequestInit): Promise<Response>
  /** The sync server's address until the trader sets another. */
  usualServer: string
  /** Hears of failures that nobody expected. */
  logError(error: unknown): void
}
