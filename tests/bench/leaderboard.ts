import { seedCrowd } from '../support/crowd.ts'
import { signIn } from '../support/serverClient.ts'
import { spawnServer } from '../support/serverProcess.ts'
import { median, reportRatio } from './report.ts'

const FORTNIGHT = 14 * 24 * 3_600_000
const READS = 301

/** Most have few points and some have 50,000. Half were active this week, and one in ten is hidden. */
const crowdOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    points: 5 * Math.floor(10_000 * (index / count) ** 3),
    earned_at: Date.now() - Math.floor(FORTNIGHT * ((index * 0.618_034) % 1)),
    shown: index % 10 !== 9,
  }))

/** A whole request, by a trader who has nine in ten above them. */
export async function benchLeaderboard(newEnv) {
  const boards = []
  try {
    for (const count of [100_000, 1000]) {
      const env = await newEnv()
      await seedCrowd(env, crowdOf(count))
      const board = { ...(await spawnServer(env)), times: [] }
      boards.push(board)
      board.trader = await signIn(board.address, `crowd${count / 10}@example.com`)
      const { totalTraders } = await board.trader.leaderboard()
      if (totalTraders !== count * 0.9) throw new Error(`The board has ${totalTraders} of ${count * 0.9}.`)
    }
    for (let read = 0; read < READS; read += 1) {
      for (const { trader, times } of boards) {
        const began = performance.now()
        await trader.leaderboard()
        times.push(performance.now() - began)
      }
    }
    reportRatio('Leaderboard, 100,000 against 1,000', ...boards.map(({ times }) => median(times)), 2)
  } finally {
    await Promise.all(boards.map(({ stop }) => stop()))
  }
}
