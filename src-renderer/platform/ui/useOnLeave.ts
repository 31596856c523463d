import { useWindowEvent } from '@mantine/hooks'
import { useEffect, useEffectEvent } from 'react'

/** A field gets no blur event when its screen or its window closes, so what it holds is kept by this. */
export function useOnLeave(keep: () => void): void {
  const leave = useEffectEvent(keep)
  useEffect(() => () => leave(), [])
  useWindowEvent('pagehide', keep)
}
