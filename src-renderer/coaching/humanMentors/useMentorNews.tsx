import { useNavigate } from 'react-router-dom'
import { MENTOR_SPOKE } from '#shared/platform/records/kinds.ts'
import { useCoreEvent } from '../../platform/api/useCoreEvent.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { toastAside } from '../../platform/ui/toasts.tsx'
import { MENTORS_PATH } from './paths.ts'

/** Says that a mentor has written, on whichever screen the trader is. */
export function useMentorNews(): void {
  const navigate = useNavigate()
  useCoreEvent((event) => {
    if (event.type !== 'changed' || !event.kinds?.includes(MENTOR_SPOKE)) return
    const link = <TextButton onClick={() => navigate(MENTORS_PATH)}>Open Mentors</TextButton>
    toastAside('A mentor has written to you', link)
  })
}
