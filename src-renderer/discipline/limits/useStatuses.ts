import { useAnswer } from '../../platform/api/queries.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'

/** Where each account with limits stands, kept current as the day resets or a terminal goes quiet. */
export function useStatuses() {
  const query = useAnswer('limits.statuses', {})
  useAgeing(query, Boolean(query.data?.length))
  return { query, statusOf: (id: string | undefined) => query.data?.find(({ account }) => account === id) }
}
