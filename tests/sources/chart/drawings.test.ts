import { expect, test } from 'vitest'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { BOUGHT } from '../../support/bars.ts'
import { history } from '../../support/history.ts'
import { mentoring, tradeRecord } from '../../support/mentoring.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { storedText, testServer } from '../../support/server.ts'

const ID = 'mt5:5550001/10'
const text = (words) => JSON.stringify({ shape: 'text', points: [{ at: 1, price: 1.085 }], text: words })

async function drawn({ call }) {
  const sheet = await call('notes.get', { kind: 'trade', id: ID })
  return Object.values(sheet)
    .flatMap((versions) => versions.map(({ value }) => JSON.parse(value).text))
    .toSorted()
}

test("two computers' drawings add up, and are erased with the trade", async () => {
  const server = await testServer('sqlite')
  const devices = await devicesOfAda(server, 2)
  const [home, work] = devices
  await home.importFile(mt5Html(history({ positions: [BOUGHT] })))
  await home.note(ID, { 'drawing:a': text('Sweep') })
  await syncAll(devices)
  await home.note(ID, { 'drawing:a': null, 'drawing:b': text('Sweep of the low') })
  await work.note(ID, { 'drawing:a': null, 'drawing:c': text('Sweep, then a break') })
  await syncAll(devices)
  for (const one of devices) expect(await drawn(one)).toEqual(['Sweep of the low', 'Sweep, then a break'])
  await expect(home.note(ID, { 'drawing:d': 'a circle' })).rejects.toMatchObject({ code: 'invalid-input' })

  await home.call('trades.delete', await home.call('trades.get', { id: ID }))
  await home.call('trades.emptyTrash', {})
  await work.note(ID, { 'drawing:e': text('Written meanwhile') })
  await syncAll(devices)
  expect(await home.call('notes.recovered', {})).toMatchObject([{ texts: ['Written meanwhile'] }])
  await server.close()
  expect(await storedText(server.env)).not.toContain('Sweep')
})

test('a mentor sees no drawing', async () => {
  const notes = { rationale: 'Retest', 'drawing:a': text('Risked the rent') }
  const { readEverything, heard } = await mentoring('sqlite', [tradeRecord(1, {}, notes)])
  await readEverything()
  expect(heard()).toContain('Retest')
  expect(heard()).not.toContain('Risked')
})
