import type { Account, BrokerLabels } from '#shared/journal/accounts/account.ts'
import type { CashEntry } from '#shared/journal/accounts/cashEntry.ts'
import type {
  ColumnPreview,
  FieldPreview,
  ImportChoices,
  ImportWarning,
} from '#shared/sources/importing/calls.ts'
import type { AskedQuestion } from '#shared/sources/importing/questions.ts'
import type { Role } from '#shared/sources/importing/roles.ts'
import type { Proof } from '#shared/sources/reconciliation/proof.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import type { Facts, ToldTrade } from '#shared/journal/trades/facts.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import type { OwnId } from '#shared/journal/fields/ownIds.ts'
import type { OwnType } from '#shared/journal/ownFields/definition.ts'
import type { Source } from '#shared/journal/trades/ranking.ts'
import type { Answers, Ask } from './questions.ts'
import type { PackedTraces } from './trace.ts'

export interface KnownFields {
  /** `spellings` gives each choice by its lower case, or by the name that it had before. */
  own: { id: OwnId; name: string; type: OwnType; retired: boolean; spellings: [string, string][] }[]
  builtInNames: string[]
  /** Those of removed fields too. */
  usedIds: string[]
}

/** A column that goes, or could go, into one of the trader's own fields. */
export interface FileField extends FieldPreview {
  id: OwnId
  /** Those that the field does not have yet. */
  choices: string[]
  /** An earlier version stored this column as tags. */
  wasTags?: boolean
}

/** The choices that change how a file is read. The others only decide where it goes. */
export interface ReadingChoices
  extends
    Answers,
    Pick<ImportChoices, 'dateOrder' | 'decimalMark' | 'symbol' | 'currency' | 'columns' | 'fields'> {
  /** The roles that the trader settled before, by the id of a table's headings. */
  remembered?: Record<string, Role[]>
  journalFields?: KnownFields
  /** The headings that the trader kept out of their fields before, by the same id. */
  declinedFields?: Record<string, string[]>
  /** True for the headings of earlier files that were lists of fills, by the same id. */
  hadFills?: Record<string, boolean>
  /** The journal's positions that were open when a group of the file's fills begins. */
  openBefore?: { group: string; trades: Facts[] }[]
}

/** What a reader is given. */
export interface Asking extends ReadingChoices {
  ask: Ask
}

export interface FileTrade extends ToldTrade {
  /** Stands in for the ticket in the id of a row that has none. */
  rowKey?: string
  /** From another journal's export, or from Pipbook's own. */
  notes?: Notes
  /** Pipbook's own exports name the record and its source, and carry the fields that the trader's decisions set. */
  stored?: { id: string; source: Source; decisions?: Record<string, unknown> }
}

export interface FileCashEntry extends Omit<CashEntry, 'account'> {
  rowKey?: string
}

export interface FileAccount {
  labels: BrokerLabels
  /** Where the file itself says which account it is, other than by a login. */
  id?: string
  name?: string
  /** Pipbook's own exports bring an account's settings. */
  setUp?: Pick<Account, 'clock' | 'startingBalance' | 'sameAs'>
  /** Where its amounts have a `$`: whether its prices show that to be the US dollar. */
  dollars?: 'us' | 'unknown'
  netting?: boolean
  trades: FileTrade[]
  cash: FileCashEntry[]
  proof?: Proof
  /** Of every row, where a row is not simply a trade. */
  traces?: PackedTraces
  /** Where its trades were built from fills: what the reader calls those, and when they begin. */
  fills?: { group: string; start: string }
}

/** A whole file, read and checked. Nothing in it depends on the journal. */
export interface Statement {
  /** As the trader knows it: `MT5 history report`. */
  format: string
  /** Begins the name of an account that has no login: `MT5`. */
  origin: string
  source: Source
  /** A table that lists every trade of its period, as MetaTrader's reports do. */
  fromBroker?: boolean
  /** True where times with no zone are the trader's own, not a broker's. */
  localTimes?: boolean
  accounts: FileAccount[]
  warnings: ImportWarning[]
  /** What its reader asked. */
  questions?: AskedQuestion[]
  /** How a table's columns were taken. `id` is that of its headings, where it has any. */
  mapping?: { id?: string; columns: ColumnPreview[]; isKnownFormat?: boolean }
  fields?: FileField[]
  /** A whole journal, to be merged in. `accounts` then only describes it. */
  records?: JournalRecord[]
}
