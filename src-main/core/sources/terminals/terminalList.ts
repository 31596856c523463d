import { basename, dirname } from 'node:path'
import type { TerminalView } from '#shared/sources/terminals/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { allAccounts } from '../../journal/accounts/accounts.ts'
import { feedFoldersIn } from './exporter/feeds.ts'
import type { JournalCapture } from './journalCapture.ts'
import { findTerminals, terminalsIn, type Terminal } from './setup/findTerminals.ts'
import { firmRuleOf } from './setup/firmRules.ts'
import { exporterState, installExporter } from './setup/install.ts'

const withOne = (folders: string[], folder: string) => [...new Set([...folders, folder])]

function terminalsOf({ context, choices }: JournalCapture): Promise<Terminal[]> {
  return findTerminals(context.ports.computer, choices.state.picked)
}

/** Only where the exporter has yet to be copied in. */
async function ruleToAccept(
  { context }: JournalCapture,
  terminal: Terminal,
  exporter: TerminalView['exporter'],
) {
  if (exporter === 'copied' || exporter === 'compiled') return undefined
  return firmRuleOf(terminal, allAccounts(context.journal))
}

export async function listTerminals(capture: JournalCapture): Promise<TerminalView[]> {
  const view = async (terminal: Terminal): Promise<TerminalView> => {
    const heard = capture.feeds.all.flatMap((feed) => feed.heardFrom(terminal) ?? [])
    const exporter = await exporterState(terminal)
    return {
      ...terminal,
      exporter,
      firmRule: await ruleToAccept(capture, terminal, exporter),
      followed: capture.choices.state.followed.includes(terminal.folder),
      history: capture.histories.viewOf(terminal.folder),
      heardAt: heard.length > 0 ? Math.max(...heard) : undefined,
    }
  }
  return Promise.all((await terminalsOf(capture)).map(view))
}

export async function requireTerminal(capture: JournalCapture, id: string): Promise<Terminal> {
  const terminal = (await terminalsOf(capture)).find((one) => one.id === id)
  if (!terminal) throw new PipbookError('not-found', 'That terminal is no longer on this computer.')
  return terminal
}

export async function installIn(capture: JournalCapture, id: string, firmAllows = false): Promise<void> {
  const terminal = await requireTerminal(capture, id)
  const rule = await ruleToAccept(capture, terminal, await exporterState(terminal))
  if (rule && !firmAllows) throw new PipbookError('needs-answer', rule)
  await installExporter(terminal)
  capture.choices.change((state) => void (state.followed = withOne(state.followed, terminal.folder)))
}

/** Gives the terminals of a data folder, and none for a common folder. Traders also pick a folder just inside. */
export async function addPicked({ choices }: JournalCapture, picked: string): Promise<Terminal[]> {
  const folder = /^(MQL[45]|Pipbook)$/.test(basename(picked)) ? dirname(picked) : picked
  const terminals = await terminalsIn(folder)
  if (terminals.length > 0) choices.change((state) => void (state.picked = withOne(state.picked, folder)))
  else if ((await feedFoldersIn(folder)).length > 0)
    choices.change((state) => void (state.commonFolders = withOne(state.commonFolders, folder)))
  else {
    throw new PipbookError(
      'invalid-input',
      'That folder has no MQL4 or MQL5 in it. In MetaTrader, File > Open Data Folder shows the right one.',
    )
  }
  return terminals
}
