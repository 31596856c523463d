import type { Backup } from '#shared/journal/backups/calls.ts'
import { counted } from '#shared/platform/text/words.ts'

export const REASONS: Record<Backup['reason'], string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-purge': 'Before Purge All',
  'before-import': 'Before a journal import',
  'before-upgrade': 'Before an upgrade',
}

export function describeRestore(tradesBack: number): string {
  return tradesBack > 0
    ? `${counted(tradesBack, 'trade')} came back.`
    : 'No trade was missing from your journal.'
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
}
