import type { Time } from '../time/brokerClock.ts'

/** One minute of bid prices. */
export interface Bar {
  /** When it opened, on the broker's clock. */
  time: Time
  open: number
  high: number
  low: number
  close: number
  /** In price, not points. MT4 keeps none. */
  spread?: number
}
