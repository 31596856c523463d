import { z } from 'zod'
import { takes } from './call.ts'

export const BACKUP_REASONS = [
  'automatic',
  'manual',
  'before-purge',
  'before-import',
  'before-upgrade',
] as const

export interface Backup {
  name: string
  at: number
  reason: (typeof BACKUP_REASONS)[number]
  bytes: number
}

export const backupCalls = {
  'backups.create': takes(z.object({})).gives<{ name: string }>(),
  /** A merge: it brings back what was purged, and loses nothing written since. */
  'backups.restore': takes(z.object({ name: z.string() })).gives<{ tradesBack: number }>(),
}

/** These answer even when the journal cannot be opened. */
export const recoveryCalls = {
  /** Newest first. */
  'recovery.backups': takes(z.object({})).gives<Backup[]>(),
  /** Sets a damaged journal aside and begins a new one, from a backup if one is named. */
  'recovery.replaceJournal': takes(z.object({ backup: z.string().optional() })).gives<{ setAside: string }>(),
}
