import { expect, onTestFinished, test, vi } from 'vitest'
import { openChoreQueue } from '../../sync-server/housekeeping/queue.ts'
import { askDatabase, MINUTE, serve, serverEnv } from '../support/server.ts'

/** One process's hold on the queue. `look` ends when the chores that it took have. */
async function worker(env, clock, chores) {
  const running = []
  const context = { now: () => clock.now, inBackground: (work) => running.push(work) }
  const queue = await openChoreQueue(context, env.DATABASE_URL, chores, console.error)
  onTestFinished(queue.close)
  return { ...queue, look: () => queue.takeDue().then(() => Promise.allSettled(running)) }
}

test('a chore runs once in each period, however many processes look', async () => {
  const [env, clock] = [await serverEnv('postgres'), { now: 0 }]
  const chores = { sweep: vi.fn(), dust: vi.fn() }
  const workers = await Promise.all([1, 2, 3].map(() => worker(env, clock, chores)))
  for (const [minutes, runs] of [
    [0, 1],
    [14, 1],
    [15, 2],
  ]) {
    clock.now = minutes * MINUTE
    await Promise.all(workers.map(({ look }) => look()))
    expect([chores.sweep.mock.calls.length, chores.dust.mock.calls.length]).toEqual([runs, runs])
  }
})

test('a chore whose process died is run by another', async () => {
  const [env, clock] = [await serverEnv('postgres'), { now: 0 }]
  const dying = await worker(env, clock, { sweep: () => new Promise(() => {}) })
  await dying.takeDue()
  await dying.close()
  const sweep = vi.fn()
  const living = await worker(env, clock, { sweep })
  await living.look()
  expect(sweep).not.toHaveBeenCalled()

  await askDatabase(env, "update pgboss.job set started_on = started_on - interval '6 minutes'")
  await living.recover()
  await living.look()
  expect(sweep).toHaveBeenCalledOnce()
})

test('a chore that fails is tried three times, and its message is not stored', async () => {
  const env = await serverEnv('postgres')
  const sweep = vi.fn(() => Promise.reject(new Error('PRIVATE')))
  const { look } = await worker(env, { now: 0 }, { sweep })
  for (let turn = 0; turn < 5; turn += 1) await look()
  expect(sweep).toHaveBeenCalledTimes(3)
  expect(JSON.stringify(await askDatabase(env, 'select * from pgboss.job'))).not.toContain('PRIVATE')
})

test("a second server does not repeat the period's chores", async () => {
  const env = await serverEnv('postgres')
  const first = await serve(env)
  await first.close()
  await askDatabase(env, "insert into attempts values ('expired', '', 0)")
  const leftAfterStarting = async () => {
    await (await serve(env, first.clock)).close()
    return (await askDatabase(env, 'select * from attempts')).length
  }
  expect(await leftAfterStarting()).toBe(1)
  first.clock.now += 15 * MINUTE
  expect(await leftAfterStarting()).toBe(0)
})
