// A server with a stand-in model behind it, and a desktop that talks to it.
import { randomUUID } from 'node:crypto'
import { expect, onTestFinished } from 'vitest'
import { ADA, device } from './devices.ts'
import { closing } from './journal.ts'
import { calling, startModel } from './model.ts'
import { testServer } from './server.ts'

export async function mentorServer({ engine = 'sqlite', provider = 'openai-compatible', env } = {}) {
  const model = await startModel(provider)
  onTestFinished(async () => {
    await model.close()
    expect(model.complaints).toEqual([])
  })
  return { model, server: await testServer(engine, { ...model.env, DEFAULT_PLAN: 'premium', ...env }) }
}

/** One step as a client that speaks the protocol itself would take it. */
export async function step(client, request = {}) {
  const usual = { earlier: [], question: { text: 'What is a pip?', images: [] }, steps: [] }
  const { status, headers, bytes } = await client.call('POST /mentor/step', { ...usual, ...request })
  const events = String(bytes)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
  const text = events.map((event) => event.text ?? '').join('')
  return { status, headers, raw: String(bytes), text, last: events.at(-1) }
}

export function talking(desktop) {
  const { call } = desktop
  const turns = (conversation = 'talk') => call('mentor.turns', { conversation })
  return {
    ...desktop,
    turns,
    /** Gives the stored turn. */
    async ask(text, { conversation = 'talk', ...more } = {}) {
      const turn = `${conversation}/${randomUUID()}`
      await call('mentor.ask', { turn, text, ...more })
      return (await turns(conversation)).find(({ id }) => id === turn)
    },
  }
}

export async function mentoredDesktop(options) {
  const { model, server } = await mentorServer(options)
  const desktop = talking(device(server))
  await desktop.call('session.signUp', ADA)
  await desktop.signIn()
  return { ...desktop, model, server }
}

/** The same, with the agent allowed to read a journal that has one account. */
export async function agentDesktop(options) {
  const desktop = await mentoredDesktop(options)
  const { call, model, ask, note } = desktop
  await call('mentor.setConsent', { agreed: true })
  const { id: account } = await call('accounts.create', { name: 'By hand', currency: 'USD' })
  return {
    ...desktop,
    account,
    /** A trade of 2026 that opened at 10:00 UTC on `day`, and closed at 14:00. */
    async add(day, net, { notes, ...facts } = {}) {
      const closings = [closing({ time: `2026-${day}T14:00:00Z`, net: String(net) })]
      const opening = { symbol: 'EURUSD', side: 'LONG', lots: '1', openPrice: '1.085' }
      const trade = { account, ...opening, openTime: `2026-${day}T10:00:00Z`, closings, ...facts }
      const { id } = await call('trades.create', { trade })
      if (notes) await note(id, notes)
      return id
    },
    /** What the model is given back for some calls, each `[name, input]`. */
    async lookUp(calls, more) {
      model.will(calling(...calls), 'Done.')
      await ask('Look.', { useJournal: true, ...more })
      return model.requests.at(-1).results
    },
  }
}
