// What kind of money an account holds.
import { z } from 'zod'

export const ACCOUNT_KINDS = ['real', 'evaluation', 'funded', 'demo', 'backtest'] as const
export const accountKindSchema = z.enum(ACCOUNT_KINDS)
export type AccountKind = z.infer<typeof accountKindSchema>

export const KIND_NAMES: Record<AccountKind, string> = {
  real: 'Real',
  evaluation: 'Prop evaluation',
  funded: 'Prop funded',
  demo: 'Demo',
  backtest: 'Backtest',
}

export function kindNameOf({ kind, isKindAssumed }: { kind: AccountKind; isKindAssumed: boolean }): string {
  return isKindAssumed ? 'Unconfirmed' : KIND_NAMES[kind]
}

/** The money of one family is added up without asking. They are in the order in which they are shown by default. */
export const FAMILIES = ['real', 'prop', 'demo', 'backtest'] as const
export type Family = (typeof FAMILIES)[number]

export const FAMILY_OF: Record<AccountKind, Family> = {
  real: 'real',
  evaluation: 'prop',
  funded: 'prop',
  demo: 'demo',
  backtest: 'backtest',
}

/** What MetaTrader calls an account's trade mode. */
export const modeSchema = z.enum(['real', 'demo', 'contest'])

/** From a report's `demo`, or MetaApi's `ACCOUNT_TRADE_MODE_DEMO`. */
export function readMode(text: string | null | undefined): z.infer<typeof modeSchema> | undefined {
  return modeSchema.options.find((mode) => text?.toLowerCase().includes(mode))
}

export const DEMO_SERVER = /demo|trial|practice/i
export const LIVE_SERVER = /live|real/i
const LIVE_NAME = /\b(live|real)\b/i
const DEMO_NAME = /\b(demo|paper|practice)\b/i
const PROP_FIRM =
  /\bftmo|funded\W?(next|trader|trading)|funding\W?pips|\b(the)?5\W?ers|five\W?percent|\be8\W?(funding|markets)|my\W?(forex\W?funds|funded)|alpha\W?capital\W?group|goat\W?funded|topstep|\b(apex|tpt) \d+k\b/i

interface Labels {
  backtest?: boolean
  mode?: string
  server?: string
  company?: string
}

/**
 * The kind of an account for which the trader has not chosen one. Its name counts only if no terminal has spoken.
 * Undefined where its files do not say, as an MT4 statement never does. One kept by hand has no labels.
 */
export function kindByLabels(name: string, labels?: Labels): AccountKind | undefined {
  const { backtest, mode, server, company } = labels ?? {}
  if (backtest) return 'backtest'
  const ownName = mode || server ? '' : name
  // A prop firm's server may call itself demo or real. The money is neither.
  if (PROP_FIRM.test([server, company, ownName].join(' '))) return 'evaluation'
  if ((mode ?? 'real') !== 'real' || DEMO_SERVER.test(server ?? '') || DEMO_NAME.test(ownName)) return 'demo'
  return mode || !labels || LIVE_SERVER.test(server ?? '') || LIVE_NAME.test(ownName) ? 'real' : undefined
}
