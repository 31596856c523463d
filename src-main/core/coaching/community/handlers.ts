import { z } from 'zod'
import { leaderboardSchema } from '#shared/coaching/community/leaderboard.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { freshOrLastCopy } from '../../online/session/lastCopy.ts'
import { keepState, readState } from '../../platform/storage/localState.ts'
import type { OnlineContext } from '../../online/session/access.ts'

const copySchema = leaderboardSchema.extend({ fetchedAt: z.number() })

export const communityHandlers: Handlers<'community', OnlineContext> = {
  async 'community.leaderboard'(_, { access, journals, ports }) {
    const connection = access.requireConnection()
    const { db } = await journals.open()
    async function fetchBoard() {
      const call = { method: 'GET', path: '/community/leaderboard', patience: 8000 } as const
      const copy = { ...(await connection.ask(call, leaderboardSchema)), fetchedAt: ports.now() }
      keepState(db, 'leaderboard', copy)
      return copy
    }
    return freshOrLastCopy(fetchBoard, () => readState(db, 'leaderboard', copySchema))
  },
}
