import { fstatSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { EXPORT_FORMATS, type ExportFormat } from '#shared/sources/exporting/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { printableLines } from '#shared/platform/text/printable.ts'
import { counted } from '#shared/platform/text/words.ts'
import { WITH_BACKTESTS, inAccounts } from '#shared/journal/query/filter.ts'
import { print, withJournal, type CommonOptions } from './session.ts'
import { chooseAccounts } from './stats.ts'
import { saveAs } from './localFile.ts'

export interface ExportOptions extends CommonOptions {
  format?: ExportFormat
  out?: string
  account?: string
}

function toOutput(bytes: Uint8Array): void {
  const { stdout } = process
  // Node's stream says nothing when a file takes only a part, as one on a full disk does.
  if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, bytes)
  else stdout.write(stdout.isTTY ? printableLines(Buffer.from(bytes).toString()) : bytes)
}

export async function exportJournal(options: ExportOptions): Promise<void> {
  const { out, json } = options
  const byEnding = EXPORT_FORMATS.find((known) => `.${known}` === extname(out ?? '').toLowerCase())
  const format = options.format ?? byEnding ?? (json && !out ? 'json' : 'csv')
  if (!out && (format === 'xlsx' || (json && format === 'csv')))
    throw new PipbookError('invalid-input', `Name a file for the ${format} with --out.`)
  if (format === 'json' && options.account)
    throw new PipbookError(
      'invalid-input',
      'JSON holds the whole journal. Leave out --account, or use csv or xlsx.',
    )

  const { bytes, trades } = await withJournal(options, async (call) => {
    // Two accounts can have one login.
    const chosen =
      options.account === undefined ? [] : inAccounts(await chooseAccounts(call, options.account))
    return call('exports.create', { format, filter: [...chosen, ...WITH_BACKTESTS] })
  })
  if (!out) return toOutput(bytes)
  await saveAs(out, (partial) => writeFile(partial, bytes))
  print(options, { file: out, format, trades }, [`Wrote ${counted(trades, 'trade')} to ${out}`])
}
