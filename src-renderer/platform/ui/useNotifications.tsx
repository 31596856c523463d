import { toast } from './toasts.tsx'
import { leaveSample } from '../api/scope.ts'
import { useCoreEvent } from '../api/useCoreEvent.ts'
import { TextButton } from './Links.tsx'

/** Shows the core's notifications as toasts. Opening one leaves the sample journal, since none is about it. */
export function useNotifications(navigate: (path: string) => unknown): void {
  useCoreEvent((event) => {
    if (event.type !== 'notify') return
    const open = () => {
      leaveSample()
      void navigate(event.path)
    }
    const message = (
      <>
        {event.body} <TextButton onClick={open}>Open</TextButton>
      </>
    )
    toast(event.title, message, 15_000)
  })
}
