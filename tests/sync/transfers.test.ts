import { expect, test } from 'vitest'
import { devicesOfAda } from '../support/devices.ts'
import { restorableServer } from '../support/restorableServer.ts'

test('a push that finds more records on its way, as during an import, still shows its progress', async () => {
  const [one] = await devicesOfAda(await restorableServer(), 1)
  await one.record('First')
  const shown = []
  one.line.meddle = async (path, send) => {
    if (path !== '/sync/push') return send()
    shown.push((await one.status()).progress)
    // 40 such trades are more than one push holds.
    for (let count = 0; shown.length === 1 && count < 40; count++) await one.record('word '.repeat(5900))
    return send()
  }
  expect(await one.sync()).toMatchObject({ state: 'idle', waiting: 0 })
  expect(shown).toHaveLength(3)
  for (const progress of shown.slice(1)) {
    expect(progress).toMatchObject({ direction: 'up' })
    expect(progress.total - progress.done).toBeGreaterThan(0)
  }
})
