// What a trader or a link says stays text in all that the server sends.
import { expect, test } from 'vitest'
import { smtpServer, testServer } from '../support/server.ts'
import { PASSWORD, record } from '../support/serverClient.ts'

const MARKUP = `=1+1"'><img src=x onerror=alert(1)>\u202eשלום`

const signUp = (server, email, data) => server.call('POST /auth/signup', { email, password: PASSWORD, data })

test('mail goes to the one address as it was typed, as plain text that holds no name', async () => {
  const smtp = await smtpServer()
  const server = await testServer('sqlite', smtp.env)
  // In a header, a colon would begin a group and brackets a comment, and either would name ada@example.com.
  const locals = ["=o'neil+1&amp", 'שלום', 'team:ada', 'ada(x)']
  for (const [index, local] of locals.entries()) {
    const email = `${local}@example.com`
    await signUp(server, email, { handle: `سلام ${index}`, full_name: MARKUP })
    await server.call('POST /auth/recover', { email })
    await server.catchUp()
    await (await server.signIn(email)).call('POST /auth/resend')
  }
  expect(smtp.received.map(({ to }) => to.join().replaceAll('"', ''))).toEqual(
    locals.flatMap((local) => Array(2).fill(`${local}@example.com`)),
  )
  for (const { message } of smtp.received) {
    const [head] = message.split('\r\n\r\n')
    expect(
      head
        .match(/^[\w-]+(?=:)/gm)
        .sort()
        .join(' '),
    ).toBe('Content-Transfer-Encoding Content-Type Date From MIME-Version Message-ID Subject To')
    expect(head).toContain('Content-Type: text/plain')
    expect(message.slice(head.length)).toMatch(/^\s+Open this link[\w\s.,:/?=-]+$/)
  }
})

test('an address cannot add a header or a recipient, nor a handle hold markup or hide', async () => {
  const server = await testServer('sqlite')
  const answerTo = async (email, handle) => (await signUp(server, email, { handle })).body.message
  for (const more of ['\r\nBcc: b', '\u2028b', '\u0085b', ',b@example.com', '>', ' <b@example.com>'])
    expect(await answerTo(`a@example.com${more}`, 'ada')).toBe('Email is invalid')
  for (const handle of [
    '<b>ada',
    '=ada',
    'ada"',
    'ada\u202e',
    'ada\x1b[m',
    'ada\u034f',
    'ada\ufe0f',
    '\u3164'.repeat(3),
  ])
    expect(await answerTo('a@example.com', handle), escape(handle)).toMatch(/^Handle can hold/)
})

test('a hosted page is the same whatever its link holds, and all else is JSON that no browser may sniff', async () => {
  const server = await testServer('sqlite')
  const text = encodeURIComponent(MARKUP)
  const query = ['access_token', 'token', 'tx_ref', 'status'].map((name) => `${name}=${text}`).join('&')
  for (const path of ['/reset-password', '/verify-email', '/payment/callback']) {
    const { body, headers } = await server.call(`GET ${path}?${query}`)
    expect(body).toBe((await server.call(`GET ${path}`)).body)
    expect(body).not.toMatch(/innerHTML|insertAdjacentHTML|document\.write/)
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+';/)
  }

  await signUp(server, 'ada@example.com', { handle: 'שלום סוחר', full_name: MARKUP })
  const ada = await server.signIn('ada@example.com')
  const sent = record('trade', MARKUP, { rationale: MARKUP, [`tag:${MARKUP}`]: true })
  await ada.push(sent)
  const routes = [
    '/auth/user',
    '/community/leaderboard',
    '/sync/pull?position=0&latest=0&token=',
    `/${text}`,
    `/updates/${text}`,
  ]
  const answers = await Promise.all(routes.map((path) => ada.call(`GET ${path}`)))
  expect(answers.map(({ body }) => body)).toMatchObject([
    { user_metadata: { full_name: MARKUP } },
    { own: { handle: 'שלום סוחר' } },
    { records: [sent] },
    { error: 'not-found' },
    { error: 'not-found' },
  ])
  for (const { headers } of answers) expect(headers.get('x-content-type-options')).toBe('nosniff')
})
