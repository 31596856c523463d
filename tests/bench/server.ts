// The server's share of a sync, on both databases.
import { record, signUp } from '../support/serverClient.ts'
import { spawnServer } from '../support/serverProcess.ts'
import { onBothDatabases } from './databases.ts'
import { timed } from './report.ts'

const trade = (ticket) => record('trade', `mt5:5550001/${ticket}`, { 'facts.statement': 'x'.repeat(400) })

async function fill(trader, count) {
  let total = 0
  for (let start = 0; start < count; start += 2000) {
    const records = Array.from({ length: Math.min(2000, count - start) }, (_, index) => trade(start + index))
    const body = JSON.stringify({ records })
    total += await timed(() => trader.call('POST /sync/push', body))
  }
  return total
}

/** Parses only each page's cursor, since reading the records is the desktop's share. */
async function pullAll(address, trader) {
  const headers = { authorization: `Bearer ${trader.session.access_token}` }
  let page = { cursor: { position: 0, latest: 0, token: '' }, left: 1 }
  while (page.left > 0) {
    const response = await fetch(`${address}/sync/pull?${new URLSearchParams(page.cursor)}`, { headers })
    const end = String(Buffer.from(await response.arrayBuffer()).subarray(-200))
    page = JSON.parse(`{${end.slice(end.indexOf('"cursor"'))}`)
  }
  return page.cursor
}

async function bench(engine, env) {
  const { address, stop } = await spawnServer(env)
  const journals = []
  for (const count of [100, 100_000]) {
    const trader = await signUp(address, `trader${count}`)
    const journal = { count, trader, push: await fill(trader, count), edits: [] }
    journal.pull = await timed(async () => (journal.cursor = await pullAll(address, trader)))
    journals.push(journal)
  }
  for (let ticket = 0; ticket < 99; ticket += 1) {
    for (const journal of journals) {
      const edit = async () => {
        await journal.trader.push(trade(ticket))
        journal.cursor = (await journal.trader.pull(journal.cursor)).cursor
      }
      journal.edits.push(await timed(edit))
    }
  }
  for (const { count, push, pull, edits } of journals) {
    const edit = edits.sort((a, b) => a - b)[49].toFixed(1)
    console.log(`${engine}, ${count} records: push ${push | 0} ms, pull ${pull | 0} ms, one edit ${edit} ms`)
  }
  await stop()
}

export async function benchServer(scratch) {
  console.log("\nThe server's share of a sync")
  await onBothDatabases(scratch, bench)
}
