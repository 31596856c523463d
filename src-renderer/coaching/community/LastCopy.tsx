import { useEffect, useState } from 'react'
import { HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import { counted } from '#shared/platform/text/words.ts'
import { SignInButtons } from '../../online/session/SignInButtons.tsx'
import { everyFewSeconds } from '../../platform/api/useToday.ts'
import { useSync } from '../../online/sync/status.ts'
import { formatAgo } from '../../platform/ui/format.ts'
import { Problem } from '../../platform/ui/States.tsx'

function ageOf(span: number): string {
  if (span < MINUTE) return 'less than a minute ago'
  return span < HOUR ? `${counted(Math.floor(span / MINUTE), 'minute')} ago` : formatAgo(span)
}

/** Says that the leaderboard on screen is not live, how old it is, and why. */
export function LastCopy({ fetchedAt, cause }: { fetchedAt: number; cause: string }) {
  const expired = useSync(({ status }) => status?.state === 'expired')
  const [now, setNow] = useState(Date.now)
  useEffect(() => everyFewSeconds(() => setNow(Date.now())), [])
  return (
    <Problem title={`Last updated ${ageOf(now - fetchedAt)}`} action={expired && <SignInButtons />}>
      {cause}
    </Problem>
  )
}
