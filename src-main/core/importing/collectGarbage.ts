import { setImmediate } from 'node:timers/promises'

/** Gives this thread's dead objects back to the system now. The inspector is the way to ask that needs no V8 flag. */
export async function collectGarbage(): Promise<void> {
  if (!process.features.inspector) return
  const { Session } = await import('node:inspector/promises')
  const session = new Session()
  session.connect()
  await session.post('HeapProfiler.collectGarbage')
  // The answer comes from inside V8's own task, which must end before its session does.
  await setImmediate()
  session.disconnect()
}
