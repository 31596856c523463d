import { move, serve } from './commands.ts'

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const code = 'code' in error ? String(error.code) : ''
  if (code === 'EADDRINUSE' && 'port' in error) return `Port ${error.port} is in use. Choose another.`
  return error.message || code
}

const [command, ...flags] = process.argv.slice(2)
const isMove = command === 'move-server'

try {
  if (isMove) await move(flags.includes('--json'))
  else if (command === undefined) await serve()
  else throw new Error(`There is no command "${command}". Give none, or move-server.`)
} catch (error) {
  console.error(`${isMove ? 'Nothing was moved.' : 'The sync server could not start.'} ${explain(error)}`)
  process.exitCode = 1
}
if (process.connected) process.disconnect?.()
