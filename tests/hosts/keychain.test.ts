import { expect, test, vi } from 'vitest'
import { systemKeychain } from '../../src-main/keychain.ts'

const keytar = vi.hoisted(() => ({ getPassword: undefined, setPassword: async () => {} }))
vi.mock('keytar', () => ({ default: keytar }))

const MINUTE = 60_000

/** A keychain that refuses each read after `takes` milliseconds. */
function refusingAfter(takes) {
  const clock = { now: 0 }
  vi.stubEnv('PIPBOOK_KEYCHAIN', '')
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now)
  keytar.getPassword = vi.fn(async () => {
    clock.now += takes
    throw new Error('The user canceled the operation.')
  })
  const keychain = systemKeychain()
  async function timesAsked(after) {
    clock.now += after
    expect(await keychain.get('token')).toBeNull()
    return keytar.getPassword.mock.calls.length
  }
  return { keychain, timesAsked }
}

test('a trader who dismisses the prompt is not asked again for half an hour', async () => {
  const { timesAsked } = refusingAfter(3000)
  expect([await timesAsked(0), await timesAsked(29 * MINUTE), await timesAsked(2 * MINUTE)]).toEqual([
    1, 1, 2,
  ])
})

test('a new sign-in ends that pause', async () => {
  const { keychain, timesAsked } = refusingAfter(3000)
  await timesAsked(0)
  await keychain.set('token', 'new')
  expect(await timesAsked(0)).toBe(2)
})

test('a locked keychain, which refuses at once, is tried every time', async () => {
  const { timesAsked } = refusingAfter(5)
  expect([await timesAsked(0), await timesAsked(1000)]).toEqual([1, 2])
})
