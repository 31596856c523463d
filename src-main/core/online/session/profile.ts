import { profileSchema } from '#shared/online/session/protocol.ts'
import { afterChanges } from '../../platform/calls/backgroundWork.ts'
import type { Access, OnlineContext } from './access.ts'

/** Takes the server's copy of the profile, and gives whether its address has been confirmed. */
export async function fetchProfile(access: Access): Promise<boolean> {
  const profile = await access.requireConnection().ask({ method: 'GET', path: '/auth/user' }, profileSchema)
  access.takeUser(profile)
  return profile.email_confirmed
}

/** Another computer may have changed the handle or the leaderboard's switch. */
export function followProfile({ access, ports }: OnlineContext) {
  return afterChanges({ watched: ['profile'], pause: 0, ports }, async () => {
    if (access.connection) await fetchProfile(access)
  })
}
