import { WebSocket } from 'ws'
import {
  HEARTBEAT_EVERY,
  noticeSchema,
  SESSION_ENDED,
  SYNC_SOCKET_PATH,
  type Notice,
} from '#shared/online/sync/protocol.ts'
import { readJson } from '#shared/platform/text/json.ts'

interface Listener {
  onOpen(): void
  onNotice(type: Notice['type']): void
  /** `wasTurnedAway` where the server did not take the token. */
  onClose(wasTurnedAway: boolean): void
}

/** Hears the server's notices until either side closes it. Gives the function that does, after which it is silent. */
export function openNoticeSocket(server: string, token: string, listener: Listener): () => void {
  const socket = new WebSocket(server.replace(/^http/, 'ws') + SYNC_SOCKET_PATH, {
    headers: { authorization: `Bearer ${token}` },
    handshakeTimeout: HEARTBEAT_EVERY,
    maxPayload: 4096,
  })
  let [isWanted, isAlive, wasTurnedAway] = [true, true, false]
  const heartbeat = setInterval(() => {
    // A line that went dead, as when a laptop slept, never closes by itself.
    if (!isAlive) return socket.terminate()
    isAlive = false
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify({ type: 'heartbeat' }))
  }, HEARTBEAT_EVERY).unref()

  socket.on('open', () => isWanted && listener.onOpen())
  socket.on('message', (data) => {
    isAlive = true
    const notice = noticeSchema.safeParse(readJson(String(data))).data
    if (notice && isWanted) listener.onNotice(notice.type)
  })
  socket.on('unexpected-response', (_, response) => {
    wasTurnedAway = response.statusCode === 401
    socket.terminate()
  })
  // A close follows every error, and the next sync says why the server cannot be reached.
  socket.on('error', () => socket.terminate())
  socket.on('close', (code) => {
    clearInterval(heartbeat)
    if (isWanted) listener.onClose(wasTurnedAway || code === SESSION_ENDED)
  })
  return () => {
    isWanted = false
    socket.terminate()
  }
}
