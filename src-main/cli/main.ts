import { Command, Option } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { UNIT_KINDS } from '#shared/journal/columns/unit.ts'
import { EXPORT_FORMATS } from '#shared/sources/exporting/calls.ts'
import { printableLines } from '#shared/platform/text/printable.ts'
import { codeOf, explain } from '../core/platform/ports/failures.ts'
import { backUp, restore } from './backups.ts'
import { importBarFile } from './bars.ts'
import { addTerminal, watchFolder } from './capture.ts'
import { showExits } from './exits.ts'
import { exportJournal } from './export.ts'
import {
  answerFlag,
  clockFlag,
  columnFlag,
  fieldFlag,
  currencyFlag,
  listFlag,
  numberFlag,
  portFlag,
  repeatedFlag,
} from './flags.ts'
import { importFiles } from './importFiles.ts'
import { showLimits } from './limits.ts'
import { importNews } from './news.ts'
import { openApp } from './open.ts'
import { showFields, showQuery } from './query.ts'
import { moveServer, serve } from './serve.ts'
import { showStats } from './stats.ts'

const program = new Command('pipbook')
  .description(manifest.description)
  .version(manifest.version)
  .option('--data <dir>', 'the data folder')
  .option('--json', 'print one JSON value')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(printableLines(text)) })

program
  .command('open', { isDefault: true })
  .description('open the app')
  .option('--browser', 'use the browser instead of a window')
  .option('--port <n>', 'the port for the browser', portFlag)
  .option('--no-launch', 'only print the address for the browser')
  .allowExcessArguments()
  .action(async (_, command: Command) => {
    const [unknown] = command.args
    if (unknown) program.error(`There is no command "${unknown}". See pipbook --help.`)
    await openApp(command.optsWithGlobals())
  })

program
  .command('import')
  .description('import statements, reports, exports and tables of trades')
  .argument('<file...>')
  .option('--account <name>', 'the account for a file with no login, or the name for a new one')
  .option('--currency <code>', 'the currency, where the file has none', currencyFlag)
  .option('--timezone <zone>', "the account's clock, such as UTC+2 or America/New_York+7", clockFlag)
  .option('--symbol <symbol>', 'the symbol, where the file has none')
  .option(
    '--column <heading=role>',
    "what a table's column holds; remembered for the same headings",
    columnFlag,
  )
  .option('--field <heading[=type]>', 'keep an unused column as a field of your own; remembered', fieldFlag)
  .option('--answer <code=answer>', 'the answer to a question that the import asks; remembered', answerFlag)
  .addOption(new Option('--date-order <order>', 'how to read 01/02/2024').choices(['dmy', 'mdy']))
  .addOption(new Option('--decimal-mark <mark>', 'how to read 1,234').choices(['.', ',']))
  .addOption(
    new Option('--same-account', 'a known login under another broker name is the same account').conflicts(
      'separateAccount',
    ),
  )
  .option('--separate-account', 'or it is another account')
  .action((paths: string[], _, command: Command) => importFiles(paths, command.optsWithGlobals()))

program
  .command('bars')
  .description("import price bars: an export, an .hst file, or all of an MT4 data folder's history")
  .argument('<file>')
  .option('--account <name>', 'an account at the broker that they are from, by name or login')
  .option('--symbol <symbol>', 'where the file does not show it')
  .option('--timezone <zone>', "the file's clock, if it is not the broker's", clockFlag)
  .action((path: string, _, command: Command) => importBarFile(path, command.optsWithGlobals()))

program
  .command('news')
  .description("import Forex Factory's weekly calendar, as CSV")
  .argument('<file>')
  .action((path: string, _, command: Command) => importNews(path, command.optsWithGlobals()))

program
  .command('watch')
  .description('have the app import the statements that are saved in a folder')
  .argument('<folder>')
  .action((folder: string, _, command: Command) => watchFolder(folder, command.optsWithGlobals()))

program
  .command('terminal')
  .description("copy the exporter into MetaTrader's data folder, or follow a common folder")
  .argument('<folder>')
  .option('--firm-allows', 'install it although your prop firm restricts Expert Advisors')
  .action((folder: string, _, command: Command) => addTerminal(folder, command.optsWithGlobals()))

program
  .command('stats')
  .description("show each account's figures")
  .option('--account <name>', 'only this account, by name or login')
  .action((_, command: Command) => showStats(command.optsWithGlobals()))

program
  .command('fields')
  .description('list what a query can ask about, with the values of each field')
  .action((_, command: Command) => showFields(command.optsWithGlobals()))

program
  .command('query')
  .description('show the results of any closed trades, grouped by up to two fields')
  .option(
    '--where <condition>',
    "such as symbol=gold,XAGUSD or 'lots>=0.1'; give any number",
    repeatedFlag,
    [],
  )
  .option('--by <fields>', 'such as setup,session or date:month', listFlag, [])
  .addOption(new Option('--unit <unit>', 'of the totals and means').choices(UNIT_KINDS).default('money'))
  .addOption(
    new Option('--count <what>', 'what counts as one').choices(['positions', 'ideas']).default('positions'),
  )
  .action((_, command: Command) => showQuery(command.optsWithGlobals()))

program
  .command('exits')
  .description('show what an exit rule would have made, beside what the same trades did')
  .option('--target <R>', "by default each trade's own, or none with --trail or --minutes", numberFlag('R'))
  .option('--stop <times>', 'a multiple of the first stop, at the same risk', numberFlag('x'))
  .option('--break-even <R>', 'move the stop to the entry at this level', numberFlag('R'))
  .option('--part-at <R>', 'take a part off at this level', numberFlag('R'))
  .option('--part-percent <n>', 'how much of it; by default 50', numberFlag('%'))
  .option('--trail <R>', 'keep the stop this far behind the best price', numberFlag('R'))
  .option('--minutes <n>', 'close this long after the entry', numberFlag('min'))
  .option('--heat-map', 'also try thirty stops and targets, and test the best on later trades')
  .option('--where <condition>', 'as for query; give any number', repeatedFlag, [])
  .addOption(new Option('--unit <unit>', 'of the totals').choices(['money', 'r']).default('money'))
  .action((_, command: Command) => showExits(command.optsWithGlobals()))

program
  .command('mcp')
  .description("offer the AI mentor's read-only tools to another AI program, on standard input and output")
  .action(async (_, command: Command) => (await import('./mcp.ts')).serveTools(command.optsWithGlobals()))

program
  .command('limits')
  .description('show the room left under each loss limit')
  .option('--account <name>', 'only this account, by name or login')
  .action((_, command: Command) => showLimits(command.optsWithGlobals()))

program
  .command('export')
  .description('write the trades as CSV or xlsx, or the whole journal as JSON')
  .addOption(
    new Option('--format <format>', "by default the file's ending, or else csv").choices(EXPORT_FORMATS),
  )
  .option('--out <file>', 'by default standard output')
  .option('--account <name>', 'only this account, for CSV and xlsx')
  .action((_, command: Command) => exportJournal(command.optsWithGlobals()))

program
  .command('backup')
  .description('back the journal up now')
  .option('--list', 'only list the backups')
  .addOption(
    new Option('--out <file>', 'write one file with the journal and its screenshots').conflicts('list'),
  )
  .addOption(
    new Option(
      '--second-folder <folder>',
      'save such a file there now, and with each daily backup',
    ).conflicts(['list', 'out']),
  )
  .action((_, command: Command) => backUp(command.optsWithGlobals()))

program
  .command('restore')
  .description('merge a backup into the journal, setting a damaged journal aside first')
  .argument('[backup]', "a backup's name or a backup file; by default the latest backup")
  .action((name: string | undefined, _, command: Command) => restore(name, command.optsWithGlobals()))

program
  .command('serve')
  .description('run the sync server, which takes its other settings from the environment')
  .option('--port <n>', 'by default PORT, or else 47311', portFlag)
  .action((_, command: Command) => serve(command.optsWithGlobals()))

program
  .command('move-server')
  .description("copy a stopped server's SQLite database into the empty PostgreSQL one at DATABASE_URL")
  .action((_, command: Command) => moveServer(command.optsWithGlobals()))

process.stdout.on('error', (error) => {
  // A reader such as `head` has had all that it wants.
  if (codeOf(error) === 'EPIPE') return
  console.error('The output could not be written whole. Check that its disk has space.')
  process.exitCode = 1
})

program.parseAsync().catch((error: unknown) => {
  const { code, message } = explain(error)
  const advice =
    code === 'damaged-journal' ? ' Run "pipbook restore" to set it aside and use the latest backup.' : ''
  console.error(printableLines(message + advice))
  process.exitCode = 1
})
