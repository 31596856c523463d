// Two computers and a real server, through seeded runs of writing and regrouping.
import { randomUUID } from 'node:crypto'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sheetOf } from '../../../src-shared/journal/notes/sheet.ts'
import { ADA, device, directly, syncAll } from '../../support/devices.ts'
import { trader } from '../../support/ideas.ts'
import { ENGINES, testServer } from '../../support/server.ts'

const wordsIn = (sheet) => (sheet.rationale ?? []).flatMap(({ value }) => value.split(' '))
const sheetAt = ({ call }, id) => call('notes.get', { kind: 'trade', id })
const ideaAt = async ({ call }, id) => (await call('ideas.get', { id })).positions.map((one) => one.id)

/** What release 0.1.0, which knows no ideas, shows on each of these positions. */
const sheetsAlone = ({ folder }, ids) =>
  directly(folder, ({ records }) => ids.map((id) => sheetOf([records.get('trade', id)])))

async function type(one, id, word, replaced) {
  const value = [...replaced.map((version) => version.value), word].join(' ')
  const edits = [
    { field: 'rationale', value, seen: replaced.flatMap(({ heads }) => heads), head: randomUUID() },
  ]
  await one.call('notes.save', { subject: { kind: 'trade', id }, edits })
}

/** Nobody removes a word. A step gives true if it wrote `word`. */
const STEPS = {
  type: async (one, { id, word }) => (
    await type(one, id, word, (await sheetAt(one, id)).rationale?.slice(0, 1) ?? []),
    true
  ),
  keepBoth: async (one, { id, word }) => (
    await type(one, id, word, (await sheetAt(one, id)).rationale ?? []),
    true
  ),
  typeAsFirstRelease: (one, { id, word }) =>
    directly(one.folder, (journal) =>
      journal.write((writer) => {
        const record = journal.records.get('trade', id)
        writer.set(record, { rationale: [...wordsIn(sheetOf([record])), word].join(' ') })
        return true
      }),
    ),
  async trade(one, { pick, accounts }) {
    const hour = 10 + (pick % 8)
    await trader(one.call)(accounts[pick % 3 === 0 ? 1 : 0], `${hour}:00`, `${hour + 1 + (pick % 3)}:30`)
  },
  async split(one, { id }) {
    if ((await ideaAt(one, id)).length > 1) await one.call('ideas.split', { ids: [id] })
  },
  join: async (one, { id, other }) => void (await one.call('ideas.join', { ids: [id, other] })),
  async joinAndUndo(one, { id, other }) {
    await one.call('trades.undo', await one.call('ideas.join', { ids: [id, other] }))
  },
  async deleteOneOfSeveral(one, { id }) {
    if ((await ideaAt(one, id)).length > 1) await one.discard(id)
  },
  sync: async (one) => void (await one.sync()),
}

const step = fc.record({ name: fc.constantFrom(...Object.keys(STEPS)), on: fc.nat(1), pick: fc.nat(1000) })

test('regrouping never loses or hides a word, on any computer', { timeout: 180_000 }, async () => {
  const server = await testServer(ENGINES[0])
  const devices = [device(server), device(server)]
  await devices[0].call('session.signUp', ADA)
  for (const one of devices) await one.signIn()
  let runs = 0

  async function run(steps) {
    const accounts = []
    for (const name of ['Own', 'Prop'])
      accounts.push(
        (await devices[0].call('accounts.create', { name: `${name} ${runs}`, currency: 'USD' })).id,
      )
    // Each run trades a symbol of its own, so that one server does for all.
    const symbol = ['EURUSD', 'GBPUSD', 'AUDUSD', 'NZDUSD', 'XAUUSD', 'XAGUSD'][runs++]
    const inRun = devices.map((one) => ({
      ...one,
      call: (name, input) =>
        one.call(name, input.trade ? { ...input, trade: { ...input.trade, symbol } } : input),
      ids: async () => (await one.trades({ symbol })).map(({ id }) => id),
    }))
    for (const pick of [1, 4, 7, 9]) await STEPS.trade(inRun[0], { pick, accounts })
    await syncAll(devices)

    const owed = []
    for (const [index, { name, on, pick }] of steps.entries()) {
      const ids = await inRun[on].ids()
      const given = {
        id: ids[pick % ids.length],
        other: ids[(pick >> 3) % ids.length],
        word: `word${index}`,
        pick,
        accounts,
      }
      if (await STEPS[name](inRun[on], given)) owed.push(given.word)
    }
    await syncAll(devices)

    const groupings = []
    for (const one of inRun) {
      const ids = await one.ids()
      const alone = await sheetsAlone(one, ids)
      expect(new Set(alone.flatMap(wordsIn))).toEqual(new Set(owed))
      const ideas = []
      for (const id of ids) {
        const idea = await ideaAt(one, id)
        const written = idea.flatMap((member) => wordsIn(alone[ids.indexOf(member)]))
        expect(new Set(wordsIn(await sheetAt(one, id)))).toEqual(new Set(written))
        ideas.push(idea.toSorted().join())
      }
      groupings.push(ideas.toSorted())
    }
    expect(groupings[0]).toEqual(groupings[1])
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 60 }), run), {
    seed: 26,
    numRuns: 6,
    endOnFailure: true,
  })
})
