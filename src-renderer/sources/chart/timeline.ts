import type { Candle } from '#shared/sources/chart/candles.ts'

/** Candles stand side by side, whatever time lies between them. This turns instants into places, and back. */
export class Timeline {
  readonly candles: readonly Candle[]
  readonly length: number

  constructor(candles: readonly Candle[], length: number) {
    this.candles = candles
    this.length = length
  }

  /** The index of an instant's candle: halfway between two in a gap, and counted on past either end. */
  placeOf(instant: number): number {
    const { candles, length } = this
    let [index, beyond] = [0, candles.length]
    while (beyond - index > 1) {
      const middle = (index + beyond) >> 1
      if ((candles[middle]?.at ?? 0) <= instant) index = middle
      else beyond = middle
    }
    const steps = Math.floor((instant - (candles[index]?.at ?? 0)) / length)
    return steps > 0 && index < candles.length - 1 ? index + 0.5 : index + steps
  }

  /** When the candle nearest to a place opened. */
  instantAt(place: number): number {
    const wanted = Math.round(place)
    const index = Math.max(0, Math.min(this.candles.length - 1, wanted))
    return (this.candles[index]?.at ?? 0) + (wanted - index) * this.length
  }
}
