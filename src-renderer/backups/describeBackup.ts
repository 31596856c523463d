import type { Backup } from '../../src-shared/api/backups.ts'

export const REASONS: Record<Backup['reason'], string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-purge': 'Before Purge All',
  'before-import': 'Before a journal import',
  'before-upgrade': 'Before an upgrade',
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
}
