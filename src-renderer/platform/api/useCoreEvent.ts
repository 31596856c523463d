import { useEffect, useEffectEvent } from 'react'
import type { CoreEvent } from '#shared/platform/api/protocol.ts'
import { bridge } from './bridge.ts'

/** Hears the core's events while the calling component is mounted. */
export function useCoreEvent(listener: (event: CoreEvent) => void): void {
  const hear = useEffectEvent(listener)
  useEffect(() => bridge.subscribe(hear), [])
}
