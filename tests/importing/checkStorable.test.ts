import { expect, test } from 'vitest'
import { checkStorable } from '../../src-main/core/importing/checkStorable.ts'
import { factsSchema } from '../../src-shared/trades/facts.ts'
import { testJournal } from '../support/journal.ts'
import { sheet } from '../support/reading.ts'

const TIME = '2026-03-02T10:00:00'
const WORDS = { side: 'LONG', outcome: 'WIN', rebuilt: true }

/** A value for each field of the schema, so that one added there is tried here too. */
function filled(schema, name) {
  if (schema.type === 'optional') return filled(schema.unwrap(), name)
  if (schema.type === 'array') return [filled(schema.element), filled(schema.element)]
  if (schema.type !== 'object') return WORDS[name] ?? (schema.safeParse('1.5').success ? '1.5' : TIME)
  return Object.fromEntries(Object.entries(schema.shape).map(([key, field]) => [key, filled(field, key)]))
}

/** Copies of a value, each with one of its texts replaced. */
function spoilt(value, text) {
  if (value === '1.5' || value === TIME) return [text]
  if (typeof value !== 'object') return []
  return Object.entries(value).flatMap(([key, inner]) =>
    spoilt(inner, text).map((one) => Object.assign(structuredClone(value), { [key]: one })),
  )
}

function isStorable(facts) {
  try {
    checkStorable(facts)
    return true
  } catch (error) {
    expect(error.code).toBe('unreadable-file')
    return false
  }
}

test.each(['1000000000000000', 'NaN', '2026-13-02T10:00:00', '', '-0.25', `${TIME}Z`])(
  'a trade with %j in any one field is refused just where the journal could not read it back',
  (text) => {
    const whole = filled(factsSchema.omit({ contract: true }))
    const trades = spoilt(whole, text)
    const readable = trades.map((facts) => factsSchema.safeParse(facts).success)
    expect(new Set(readable)).toEqual(new Set([true, false]))
    expect(trades.map(isStorable)).toEqual(readable)
  },
)

test('costs that add up past fifteen digits refuse the file, and nothing is stored', async () => {
  const { importFile, rows } = testJournal()
  const file = sheet(
    'Date,Symbol,Profit,Commission,Brokerage / 2026-03-02,EURUSD,1,-1,-1 / 2026-03-03,GBPUSD,1,-900000000000000,-900000000000000',
  )
  await expect(importFile(file)).rejects.toThrow(
    'The trade GBPUSD of 2026-03-03T00:00:00 has a number or a date that is out of range.',
  )
  expect(rows('select * from records')).toEqual([])
})
