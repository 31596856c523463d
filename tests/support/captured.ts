// A journal that follows a real exporter, with the app's clock at the time that the exporter last wrote.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { testFolder, testJournal } from './journal.ts'
import { startExporter } from './terminal/exporter.ts'

export function runningExporter(platform, common = testFolder(), dataPath = undefined) {
  const exporter = startExporter(platform, common, dataPath)
  onTestFinished(exporter.stop)
  const fileOf = (name) => join(common, 'Pipbook', readdirSync(join(common, 'Pipbook'))[0], name)
  return { ...exporter, common, fileOf }
}

/** `history` is what the terminal holds at first. `open(ports)` makes the journal, where the usual one will not do. */
export async function capturedJournal(platform, history, open = (ports) => testJournal(undefined, ports)) {
  const exporter = runningExporter(platform)
  const clock = { now: await exporter.show(history) }
  const ports = { now: () => clock.now, pickFolder: async () => exporter.common }
  const journal = await open(ports)
  const news = []
  journal.core.subscribe((event) => event.type === 'notify' && news.push(event))
  await journal.call('terminals.pick', {})
  const look = () => journal.call('terminals.look', {})
  await look()
  return {
    ...journal,
    exporter,
    clock,
    ports,
    news,
    look,
    /** The terminal now holds this, and Pipbook has looked. */
    async show(later, terminal) {
      clock.now = await exporter.show(later, terminal)
      await look()
    },
    async wait(seconds, options) {
      clock.now = await exporter.wait(seconds, options)
      await look()
    },
    feed: async () => (await journal.call('terminals.status', {})).feeds[0],
  }
}
