// One switch decides whether every list and figure counts positions or ideas.
import { createContext, use } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { CheckedInput, ReadName } from '#shared/platform/api/call.ts'

type Count = CheckedInput<'query.run'>['count']

export const useCounting = create<{ count: Count }>()(
  persist((): { count: Count } => ({ count: 'positions' }), { name: 'pipbook.count' }),
)

export const useCount = (): Count => useCounting(({ count }) => count)

/** Takes the switch's place for what is inside it, such as the list behind a finding. */
export const FixedCount = createContext<Count | undefined>(undefined)

// prettier-ignore
const COUNTED: ReadName[] = [
  'statistics.summary', 'statistics.curve', 'analytics.analyse', 'analytics.whatIf', 'query.run', 'explore.pivot',
  'calendar.month', 'calendar.trades', 'trades.page', 'trades.neighbours', 'playbook.ruleCounts',
  'screenshots.gallery',
]

/** A call's input, with the switch's `count` if the call takes one and the input has none. */
export function useCounted<Given>(name: ReadName, input: Given): Given {
  const fixed = use(FixedCount)
  const isOfIdeas = useCounting(({ count }) => (fixed ?? count) === 'ideas' && COUNTED.includes(name))
  return isOfIdeas ? { count: 'ideas', ...input } : input
}
