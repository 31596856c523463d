/** The strongest colour, in percent, of a cell with enough trades and of a thin one. */
export const [FULL, THIN] = [40, 14]

export interface Scale {
  low: number
  high: number
}

export function heatOf(value: number, { low, high }: Scale, isSigned: boolean, most: number): string {
  const share = isSigned ? Math.abs(value) / (Math.max(-low, high) || 1) : (value - low) / (high - low || 1)
  const colour = isSigned ? (value < 0 ? '--loss' : '--gain') : '--accent'
  const strength = isSigned && value === 0 ? 0 : 5 + (most - 5) * Math.max(0, Math.min(1, share))
  return `color-mix(in srgb, var(${colour}) ${strength.toFixed(0)}%, transparent)`
}
