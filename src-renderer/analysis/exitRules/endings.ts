import type { Walk } from '#shared/analysis/exits/walk.ts'

export const ENDINGS: Record<Walk['by'], string> = {
  stop: 'Stop',
  target: 'Target',
  time: 'Time',
  neither: 'Still open',
  'bars-end': 'Bars end',
  'no-bars': 'No bars',
}
