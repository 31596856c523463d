import type { Bridge, CoreEvent } from '#shared/platform/api/protocol.ts'
import { dispatch } from './dispatch.ts'
import { explainAndLog } from '../platform/ports/failures.ts'
import type { Ports } from '../platform/ports/ports.ts'
import { startServices } from './services.ts'

export interface Core extends Bridge {
  /** For a host that stays open: begins the automatic backups and sync. */
  startBackgroundWork(): void
  close(): Promise<void>
}

/** The whole journal behind one typed API. Journal files open on first use, so a failure reaches a caller. */
export function createCore(ports: Ports): Core {
  const listeners = new Set<(event: CoreEvent) => void>()
  function emit(event: CoreEvent): void {
    if (event.type === 'changed') for (const work of background) work.hear?.(event.kinds)
    for (const listener of listeners) listener(event)
  }
  const { services, background } = startServices(ports, emit)

  return {
    async call(request) {
      try {
        return { ok: true, value: (await dispatch(request, services)) ?? null }
      } catch (error) {
        const { code, message } = explainAndLog(error, ports)
        return { ok: false, code, message }
      }
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    startBackgroundWork() {
      for (const work of background) work.start?.()
    },
    async close() {
      for (const work of background) await work.close()
    },
  }
}
