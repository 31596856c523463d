import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** Passes TCP on to a loopback service, until a test cuts it or holds a message back. Its `url` replaces `target`. */
export async function startRelay(target) {
  const url = new URL(target)
  const port = Number(url.port)
  const sockets = new Set()
  let isCut = false
  let holding

  const server = createServer((near) => {
    if (isCut) return near.destroy()
    const far = connect(port, '127.0.0.1')
    for (const socket of [near, far]) {
      sockets.add(socket)
      socket.on('error', () => socket.destroy()).on('close', () => [near, far].map((one) => one.destroy()))
    }
    far.pipe(near)
    let passed = Promise.resolve()
    near.on('data', (chunk) => {
      const held = holding?.(String(chunk))
      passed = passed.then(() => held).then(() => far.write(chunk))
    })
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  url.port = server.address().port

  function cut() {
    isCut = true
    for (const socket of sockets) socket.destroy()
  }
  onTestFinished(() => {
    cut()
    server.close()
  })
  return {
    url: url.href,
    cut,
    mend: () => (isCut = false),
    /** Waits for a message that holds the text, and gives the function that lets it go on. */
    hold: (text) =>
      new Promise((caught) => {
        holding = (message) => {
          if (!message.includes(text)) return undefined
          holding = undefined
          return new Promise(caught)
        }
      }),
  }
}
