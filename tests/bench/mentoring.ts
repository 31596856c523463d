// A mentor opens 100,000 trades while another request is timed.
import { accountRecord, LIVE, pair, tradeRecord } from '../support/mentoring.ts'
import { caller, signUp } from '../support/serverClient.ts'
import { spawnServer } from '../support/serverProcess.ts'
import { onBothDatabases } from './databases.ts'

const TRADES = 100_000
const timeAt = (minutes) => new Date(Date.UTC(2020, 0, 1) + minutes * 60_000).toISOString().slice(0, 19)

function trade(index) {
  const exit = { time: timeAt(index * 30 + 5 + ((index * 37) % 200)), profit: String((index % 200) - 90) }
  return tradeRecord(index + 1, { openTime: timeAt(index * 30), exit }, { risk: '100' })
}

/** How long `work` takes, and the longest that anyone else waits meanwhile. */
async function timed(address, work) {
  const began = performance.now()
  let took
  let worst = 0
  const working = work().finally(() => (took = performance.now() - began))
  while (took === undefined) {
    const asked = performance.now()
    await caller(address)('GET /health')
    worst = Math.max(worst, performance.now() - asked)
  }
  if ((await working).total !== TRADES) throw new Error('The mentor did not get every trade.')
  return `${took | 0} ms (others wait up to ${worst | 0} ms)`
}

async function bench(engine, env) {
  const { address, stop } = await spawnServer({ ...env, DEFAULT_PLAN: 'basic' })
  try {
    const ada = await signUp(address, 'ada')
    await ada.push(accountRecord(LIVE))
    for (let start = 0; start < TRADES; start += 2000)
      await ada.push(...Array.from({ length: 2000 }, (_, index) => trade(start + index)))
    const { read } = await pair(ada, await signUp(address, 'ben'), { money: true })
    console.log(`${engine}: first page ${await timed(address, () => read('/journal'))}`)
    console.log(`${engine}: another page ${await timed(address, () => read('/journal?page=2000'))}`)
    await ada.push(trade(7))
    console.log(`${engine}: after an edit ${await timed(address, () => read('/journal'))}`)
  } finally {
    await stop()
  }
}

export async function benchMentoring(scratch) {
  console.log('\nA mentor opens 100,000 trades')
  await onBothDatabases(scratch, bench)
}
