// R from an assumed risk, and the break-even band. They change what is shown, never what is stored, so that limits,
// twins and exports still go by the facts.
import { z } from 'zod'
import type { Decimal } from '../../platform/money/decimal.ts'
import { readValue } from '../../platform/records/read.ts'
import type { JournalRecord } from '../../platform/records/record.ts'
import type { Result } from './facts.ts'
import type { Figures } from './figures.ts'

/** It is no note: a trade that has it has not been written about, and stays in Trash. */
export const LAST_STOP_FIELD = 'facts.lastStopAssumed'

export const bandSchema = z.number().positive('must be above 0').max(0.5, 'must be at most 0.5')

/** From the record of display settings. */
export const readBand = (settings: JournalRecord) => readValue(settings, 'breakEvenBand', bandSchema)

export interface Assumptions {
  usualRisk?: Decimal
  /** A closed trade within this many R of zero is a break-even. */
  band?: number
}

export const isInBand = (r: number | undefined, band: number | undefined) =>
  Math.abs(r ?? Number.NaN) <= (band ?? Number.NaN) + 1e-9

export interface ShownFigures extends Figures {
  /** Where the risk comes from, if it is not known. */
  assumed?: 'lastStop' | 'usualRisk'
}

export interface LastStop {
  /** What the last stop would have lost. Only a closed trade with no initial stop and no risk has it. */
  lastStopRisk?: number
  /** The trader chose to take that as its risk. */
  takesLastStop?: boolean
}

export function shownFigures(trade: Figures & LastStop, { usualRisk, band }: Assumptions): ShownFigures {
  const { net, risk, r } = trade
  const banded = (shown: number | undefined): Result => (isInBand(shown, band) ? 'BREAKEVEN' : trade.result)
  const fromStop = trade.takesLastStop ? trade.lastStopRisk : undefined
  const assumedRisk = fromStop ?? Number(usualRisk)
  if (risk !== undefined || net === undefined || trade.result === 'PENDING' || !assumedRisk)
    return { result: banded(r), net, risk, r }
  const assumedR = Number(net) / assumedRisk
  const assumed = fromStop ? 'lastStop' : 'usualRisk'
  return { result: banded(assumedR), net, risk: assumedRisk, r: assumedR, assumed }
}
