import type { Leaderboard } from '../../src-shared/community/leaderboard.ts'
import { levelOf } from '../../src-shared/rewards/awards.ts'
import type { Query } from '../database/database.ts'

const LEADERS = 50
const WEEK = 7 * 24 * 3_600_000

export async function readLeaderboard(query: Query, user: string, now: number): Promise<Leaderboard> {
  const shown = query
    .selectFrom('standings')
    .innerJoin('users', 'id', 'user_id')
    .where('on_leaderboard', '=', 1)
  const count = async (those: typeof shown) =>
    (await those.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count

  const named = shown.select(['handle', 'points'])
  const top = await named
    .orderBy('points', 'desc')
    .orderBy('created_at')
    .orderBy('id')
    .limit(LEADERS)
    .execute()
  const own = await named.where('id', '=', user).executeTakeFirst()
  const standing = (rank: number, { handle, points }: { handle: string; points: number }) => {
    return { rank, handle, level: levelOf(points), points }
  }
  return {
    totalTraders: await count(shown),
    activeThisWeek: await count(shown.where('earned_at', '>', now - WEEK)),
    topScore: top[0]?.points ?? 0,
    leaders: top.map((one) => standing(top.findIndex(({ points }) => points === one.points) + 1, one)),
    own: own ? standing((await count(shown.where('points', '>', own.points))) + 1, own) : null,
  }
}
