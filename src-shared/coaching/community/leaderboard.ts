import { z } from 'zod'

/** Equal points share a rank. */
const standingSchema = z.object({ rank: z.int(), handle: z.string(), level: z.int(), points: z.int() })

/** What `GET /community/leaderboard` answers to a signed-in trader. Those who opt out are in none of it. */
export const leaderboardSchema = z.object({
  totalTraders: z.int(),
  /** Those who earned points in the last seven days. */
  activeThisWeek: z.int(),
  topScore: z.int(),
  /** The top 50. */
  leaders: z.array(standingSchema),
  /** The caller is hidden since a restore, and has not opted out. */
  isHeld: z.boolean().optional(),
  /** Null for a trader who has opted out. */
  own: standingSchema.nullable(),
})

export type Leaderboard = z.infer<typeof leaderboardSchema>
