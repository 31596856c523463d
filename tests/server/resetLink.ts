import { vi } from 'vitest'

/** Asks for a reset link, and takes it from the outbox. */
export async function resetLink(server, email) {
  const before = server.mails()
  await server.call('POST /auth/recover', { email })
  const mail = await vi.waitUntil(() => server.mails().find((one) => !before.includes(one)), {
    timeout: 10_000,
  })
  const link = new URL(/http\S+/.exec(mail)[0])
  return { mail, link, token: link.searchParams.get('access_token') }
}
