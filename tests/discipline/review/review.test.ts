import { expect, test } from 'vitest'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { exit, history, position } from '../../support/history.ts'
import { manualJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'

test('the queue holds imported trades with no notes, newest first, each once', async () => {
  const { importFile, record, note, call } = await manualJournal()
  const later = { exits: [exit({ time: '2026.03.03 14:00:00' })] }
  await importFile(
    mt5Html(
      history({
        positions: [
          position(10),
          position(20, { side: 'sell' }),
          position(30, { symbol: 'GBPUSD', ...later }),
        ],
      }),
    ),
  )
  await record()
  const queue = async () => {
    const tickets = []
    for (let id = await call('review.next', {}); id; id = await call('review.next', { after: id }))
      tickets.push(id.split('/')[1])
    return [await call('review.count', {}), tickets]
  }
  expect(await queue()).toEqual([3, ['30', '20', '10']])
  await note('mt5:5550001/20', { emotion: 'Calm' })
  expect(await queue()).toEqual([2, ['30', '10']])
  expect(await call('review.next', { after: 'mt5:5550001/20' })).toBe('mt5:5550001/10')
  await note('mt5:5550001/20', { emotion: null })
  expect(await queue()).toEqual([3, ['30', '20', '10']])
})

const onDay = (ticket, day, until = day) =>
  position(ticket, {
    openTime: `2026.03.${day} 10:00:00`,
    exits: [exit({ time: `2026.03.${until} 14:00:00` })],
  })

test('a basket and its copies wait once, and a note on any of them reviews all', async () => {
  const { importFile, note, call } = await manualJournal()
  for (const login of ['5550001', '5550002'])
    await importFile(mt5Html(history({ login, positions: [onDay(login + 1, '02'), onDay(login + 2, '02')] })))
  const id = await call('review.next', {})
  expect([await call('review.count', {}), await call('review.next', { after: id })]).toEqual([1, null])
  expect(await call('review.next', { filter: where({ account: 'mt5:5550002' }) })).toMatch(/^mt5:5550002/)
  await note('mt5:5550002/55500022', { emotion: 'Calm' })
  expect(await call('review.count', { filter: where({ account: 'mt5:5550001' }) })).toBe(0)
})

test('all that ended before a day can be marked as reviewed, for no points, and brought back', async () => {
  const { importFile, call } = await manualJournal()
  await importFile(
    mt5Html(
      history({ positions: [onDay(10, '02'), onDay(20, '03'), onDay(30, '03', '04'), onDay(40, '05')] }),
    ),
  )
  await importFile(mt5Html(history({ login: '5550002', positions: [onDay(50, '01')] })))
  const [filter, before] = [where({ account: 'mt5:5550001' }), '2026-03-04']
  expect(await call('review.count', { filter, markedBefore: before })).toBe(2)

  const mark = await call('review.mark', { filter, before })
  expect([await call('review.count', {}), await call('review.marked', {})]).toEqual([3, before])
  expect((await call('rewards.points', {})).total).toBe(0)
  await call('trades.undo', mark)
  expect([await call('review.count', {}), await call('review.marked', {})]).toEqual([4, null])
})
