import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

/** A real SMTP server that needs a login. `accept` decides when, and whether, it takes a message. */
export async function startSmtp(accept = async () => {}) {
  const received = []
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === 'smtp-secret' ? done(null, { user: username }) : done(new Error('Wrong password')),
    async onData(stream, { envelope }, done) {
      const message = (await text(stream)).replaceAll('=\r\n', '').replaceAll('=3D', '=')
      received.push({
        from: envelope.mailFrom.address,
        to: envelope.rcptTo.map((one) => one.address),
        message,
      })
      accept(message).then(() => done(), done)
    },
  })
  await once(smtp.listen(0, '127.0.0.1'), 'listening')
  const close = () => new Promise((resolve) => smtp.close(resolve))
  const SMTP_URL = `smtp://pipbook:smtp-secret@127.0.0.1:${smtp.server.address().port}`
  return { received, close, env: { SMTP_URL, MAIL_FROM: 'Pipbook <hello@example.com>' } }
}
