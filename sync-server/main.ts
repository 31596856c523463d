import { startServer } from './server.ts'

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const code = 'code' in error ? String(error.code) : ''
  if (code === 'EADDRINUSE' && 'port' in error) return `Port ${error.port} is in use. Choose another.`
  return error.message || code
}

// Started by another Node program, it stops when that one does, however that one ends.
const stopped = new Promise((resolve) => {
  process.on('SIGINT', resolve).on('SIGTERM', resolve).on('disconnect', resolve)
})

try {
  const { address, outbox, close } = await startServer(process.env, { logStream: process.stderr })
  const mail = outbox ? ` (no SMTP_URL, so mail goes to ${outbox})` : ''
  console.log(`Pipbook's sync server is at ${address}${mail}`)
  if (process.connected) process.send?.('ready')
  await stopped
  await close()
} catch (error) {
  console.error(`The sync server could not start. ${explain(error)}`)
  process.exitCode = 1
}
if (process.connected) process.disconnect?.()
