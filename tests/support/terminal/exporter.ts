// A real exporter, running in a stand-in terminal that writes to `commonFolder`.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { times } from '../metaApiDeals.ts'
import { compileExporter } from './compile.ts'
import { contentsOf, seconds } from './contents.ts'

const line = (list, thing) =>
  [
    list,
    ...Object.entries(thing).map(([name, value = '']) => `${name}=${value}`.replaceAll('\n', '\x1e')),
  ].join('\x1f')

export function startExporter(program, commonFolder, dataPath = 'C:\\Program Files\\MetaTrader') {
  mkdirSync(commonFolder, { recursive: true })
  const child = spawn(compileExporter(program), [], {
    cwd: commonFolder,
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 600_000,
  })
  const ended = once(child, 'exit')
  let state

  async function timer(lists) {
    const lines = Object.entries({ ...lists, state: [state] }).flatMap(([list, things]) => [
      `clear\x1f${list}`,
      ...things.map((thing) => line(list, thing)),
    ])
    child.stdin.write(`${lines.join('\n')}\ntimer\n`)
    const [answer] = await Promise.race([once(child.stdout, 'data'), ended])
    if (!String(answer).includes('done')) throw new Error('The exporter stopped.')
    return state.utc * 1000
  }

  return {
    /**
     * Puts a history into the terminal, and runs the timer at its `savedAt`. Gives that instant.
     * `terminal` can set `utc`, `quoteTime`, `diskFull`, `downloadSeconds`, `pendingOrders`, `calendarTimesOut`
     * and the terminal's properties.
     */
    show(history, terminal = {}) {
      const { lists, account } = contentsOf(program, history)
      const serverTime = seconds(history.savedAt)
      const utc = Date.parse(times(history.savedAt, history).time) / 1000
      const usual = {
        utc,
        serverTime,
        quoteTime: serverTime,
        downloadSeconds: 3,
        TERMINAL_MAXBARS: 100_000,
        TERMINAL_CONNECTED: 1,
        TERMINAL_DATA_PATH: dataPath,
      }
      state = { ...account, ...usual, ...terminal }
      return timer(lists)
    },
    /** Runs the timer again, later. With the market shut, no quote has come meanwhile. */
    wait(span = 1, { marketShut = false } = {}) {
      state.utc += span
      state.serverTime += span
      if (!marketShut) state.quoteTime += span
      return timer({})
    },
    async stop() {
      child.stdin.end()
      await ended
    },
  }
}
