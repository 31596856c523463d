import { useMutation } from '@tanstack/react-query'
import { toastProblem } from '../ui/toasts.tsx'

/** A button's work. `failure` is the title of the toast that gives the cause. */
export function useAction<Given = void>(failure: string, work: (given: Given) => Promise<unknown>) {
  return useMutation({ mutationFn: work, onError: (error) => toastProblem(failure, error.message) })
}
