import type { Input } from '#shared/platform/api/call.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { useClient } from '../../platform/api/queries.ts'
import { toastProblem } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { offerUndo } from '../undo/undo.tsx'

const UNFIT = 'still open, with a known risk, or with no last stop on the losing side'

export function useLastStops(onDone?: () => void) {
  const call = useClient()
  return useAction(
    'Last Stops Not Changed',
    (input: Input<'trades.assumeLastStops'>) => call('trades.assumeLastStops', input),
    (edited, { assume }) => {
      if (edited.changed === 0)
        return toastProblem('Nothing Changed', `These trades use their last stop already, or are ${UNFIT}.`)
      const trades = counted(edited.changed, 'trade')
      const left = edited.unfit > 0 ? ` ${formatCount(edited.unfit)} left out: ${UNFIT}.` : ''
      const done = assume ? `R is assumed from the last stop on ${trades}.${left}` : `${trades} changed.`
      offerUndo(call, edited, assume ? 'Last Stops Used' : 'Last Stops Dropped', done, 'R is as it was.')
      onDone?.()
    },
  )
}
