import { DAY, HOUR, MINUTE } from './zones.ts'

/** In its two largest units: `3 h 20 min`. */
export function formatDuration(span: number): string {
  const units = [
    ['d', Math.floor(span / DAY)],
    ['h', Math.floor((span % DAY) / HOUR)],
    ['min', Math.floor((span % HOUR) / MINUTE)],
    ['s', Math.floor((span % MINUTE) / 1000)],
  ] as const
  const first = units.findIndex(([, count]) => count > 0)
  const shown = first < 0 ? [] : units.slice(first, first + 2).filter(([, count]) => count > 0)
  return shown.map(([unit, count]) => `${count} ${unit}`).join(' ') || '0 s'
}
