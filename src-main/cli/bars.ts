import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { describeClock, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import type { BarQuestion } from '#shared/sources/prices/calls.ts'
import { describeImported } from '#shared/sources/prices/describeBars.ts'
import { describeHistory } from '#shared/sources/terminals/describeHistory.ts'
import { sendFile } from './localFile.ts'
import { print, withJournal } from './session.ts'
import { chooseAccounts, type StatsOptions } from './stats.ts'

interface BarOptions extends StatsOptions {
  symbol?: string
  timezone?: BrokerClock
}

function refusal({ text, asks, likely }: BarQuestion): PipbookError {
  const flags = { account: '--account NAME', symbol: '--symbol SYMBOL', clock: '--timezone ZONE' }
  const guess = asks.includes('clock') && likely.clock ? ` It looks like ${describeClock(likely.clock)}.` : ''
  return new PipbookError(
    'needs-answer',
    `${text} Answer with ${asks.map((ask) => flags[ask]).join(' and ')}.${guess}`,
  )
}

async function readTerminal(folder: string, options: BarOptions): Promise<void> {
  const history = await withJournal(
    options,
    async (call) => {
      const picked = (await call('terminals.pick', {}))?.terminals ?? []
      const find = async () =>
        (await call('terminals.list', {})).find(
          ({ id, platform }) => picked.includes(id) && platform === 'mt4',
        )
      const terminal = await find()
      if (terminal) await call('terminals.readHistory', { id: terminal.id, on: true })
      return (await find())?.history
    },
    { pickFolder: async () => resolve(folder) },
  )
  if (!history)
    throw new PipbookError(
      'invalid-input',
      "Only MT4's history can be read. On MT5, export the bars to a file.",
    )
  if (history.problem) throw new PipbookError('storage', history.problem)
  print(options, { kept: history.kept, unmatched: history.unmatched }, [describeHistory(history)])
}

export async function importBarFile(path: string, options: BarOptions): Promise<void> {
  const found = await stat(path).catch(() => undefined)
  if (found?.isDirectory()) return readTerminal(path, options)
  const imported = await withJournal(options, async (call) => {
    const named = options.account === undefined ? [] : await chooseAccounts(call, options.account)
    if (named.length > 1)
      throw new PipbookError('invalid-input', 'Several accounts have that login. Give the name of one.')
    const answers = { account: named[0]?.id, symbol: options.symbol, clock: options.timezone }
    return call('prices.importFile', { ...answers, job: await sendFile(call, path), savedAt: found?.mtimeMs })
  })
  if ('question' in imported) throw refusal(imported.question)
  const { accountName: account, symbol, minutes, bars, measured, misfits } = imported
  print(options, { account, symbol, minutes, bars, measured, misfits }, [describeImported(imported)])
}
