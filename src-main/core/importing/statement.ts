import type { BrokerLabels } from '../../../src-shared/accounts/account.ts'
import type { CashEntry } from '../../../src-shared/accounts/cashEntry.ts'
import type { Facts } from '../../../src-shared/trades/facts.ts'

/** A position as a file tells it, before it is given to an account. */
export interface FileTrade extends Omit<Facts, 'account'> {
  ticket: string
  /** Which leg of a reversed netting position this is. */
  reversal?: number
}

export interface FileCashEntry extends Omit<CashEntry, 'account'> {
  ticket: string
}

export interface FileAccount {
  labels: BrokerLabels
  netting?: boolean
  trades: FileTrade[]
  cash: FileCashEntry[]
}

/** A whole file, read and checked. Nothing in it depends on the journal. */
export interface Statement {
  /** As the trader knows it: `MT5 history report`. */
  format: string
  /** Begins the name of an account that has no login: `MT5`. */
  origin: string
  accounts: FileAccount[]
  warnings: string[]
}
