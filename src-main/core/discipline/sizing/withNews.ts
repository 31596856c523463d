import { newsBans } from '#shared/discipline/limits/newsWindow.ts'
import type { SizingInputs } from '#shared/discipline/sizing/calls.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { newsBetween } from '../../sources/news/stored.ts'

export function withNews(context: Context, { status, ...inputs }: SizingInputs): SizingInputs {
  const now = context.ports.now()
  const { before = 0, after = 0 } = status?.rules.newsWindow ?? {}
  const near = newsBetween(context, now - after * MINUTE, now + before * MINUTE + 1)
  const ahead = newsBetween(context, now, now + DAY)
  const events = [
    ...ahead.events.filter(({ timing }) => timing === 'timed'),
    ...near.events.filter(({ timing }) => timing !== 'timed'),
  ]
  return {
    ...inputs,
    status: status && {
      ...status,
      newsBans: newsBans(status.rules, near.events, now),
      hasCalendar: near.isCovered,
    },
    news: {
      now,
      events: events.filter(({ impact }) => impact !== 'holiday'),
      calendar: !near.isCovered ? 'none' : ahead.isCovered ? 'whole' : 'endsSoon',
    },
  }
}
