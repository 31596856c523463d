import type { Bridge } from '../../src-shared/api/protocol.ts'
import { socketBridge } from './socketBridge.ts'

declare global {
  interface Window {
    /** Set by the preload, in Electron. */
    pipbook?: Bridge
  }
}

export const bridge: Bridge = window.pipbook ?? socketBridge()
