import { describe, expect, test, vi } from 'vitest'
import { ENGINES, MINUTE, smtpServer, testServer } from '../support/server.ts'
import { caller } from '../support/serverClient.ts'
import { resetLink } from './resetLink.ts'

const reset = async (server, token, password = 'Another-one-2') =>
  (await caller(server.address, token)('PUT /auth/user', { password })).status

describe.each(ENGINES)('on %s', (engine) => {
  test('a reset sets the password, ends every session and lifts the limit on signing in', async () => {
    const server = await testServer(engine)
    const ada = await server.signUp('ada')
    const { closed } = await ada.listen()
    for (let guess = 0; guess < 5; guess += 1)
      await expect(server.signIn(ada.email, 'wrong')).rejects.toThrow('400')
    const { mail, token } = await resetLink(server, 'ADA@example.com')
    expect(mail).toContain('To: ada@example.com')

    expect([await reset(server, token, 'weak'), await reset(server, token)]).toEqual([400, 200])
    expect(await closed).toBe(4401)
    expect((await server.call('POST /auth/token?grant_type=refresh_token', ada.session)).status).toBe(401)
    await server.signIn(ada.email, 'Another-one-2')
  })

  test('a link works once, even for simultaneous requests, and takes older links with it', async () => {
    const server = await testServer(engine)
    const { email } = await server.signUp('ada')
    const [older, newer] = [await resetLink(server, email), await resetLink(server, email)]
    const tries = await Promise.all([1, 2, 3].map(() => reset(server, newer.token)))
    expect(tries.sort()).toEqual([200, 401, 401])
    expect(await reset(server, older.token)).toBe(401)
  })

  test('a link opens a page of the server as often as asked, for an hour', async () => {
    const server = await testServer(engine)
    const { link, token } = await resetLink(server, (await server.signUp('ada')).email)
    await fetch(link)
    server.clock.now += 59 * MINUTE
    const page = await fetch(link)
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'content-security-policy': expect.stringMatching(/^default-src 'none'; script-src 'sha256-[^']+';/),
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
    })
    expect(await page.text()).toContain('Update Password')

    server.clock.now += MINUTE
    expect(await (await fetch(link)).text()).toContain('Invalid reset link')
    expect(await reset(server, token)).toBe(401)
  })

  test('mail goes through SMTP, to known addresses only, and no reply waits for it', async () => {
    const accepted = Promise.withResolvers()
    const smtp = await smtpServer(() => accepted.promise)
    const server = await testServer(engine, { ...smtp.env, PUBLIC_URL: 'https://sync.example.com/' })
    await server.signUp('ada')
    for (const name of ['nobody', 'ada'])
      await server.call('POST /auth/recover', { email: `${name}@example.com` })
    accepted.resolve()

    const { message } = await vi.waitUntil(() => smtp.received[0], { timeout: 10_000 })
    const [, token] = /https:\/\/sync\.example\.com\/reset-password\?access_token=(\S+)/.exec(message)
    expect(await reset(server, token)).toBe(200)
    await server.close()
    expect(smtp.received).toMatchObject([{ from: 'hello@example.com', to: ['ada@example.com'] }])
    expect(server.mails()).toEqual([])
  })

  test('a mail that is turned away is logged without its link, and changes no answer', async () => {
    const smtp = await smtpServer((message) => Promise.reject(new Error(`Spam: ${/http\S+/.exec(message)}`)))
    const server = await testServer(engine, smtp.env)
    const { email } = await server.signUp('ada')
    expect(await server.call('POST /auth/recover', { email })).toMatchObject({ status: 200, body: {} })
    await server.close()
    expect(server.log()).toContain('EMESSAGE')
    expect(server.log()).not.toMatch(/access_token|smtp-secret/)
  })
})
