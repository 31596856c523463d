import { useMutation } from '@tanstack/react-query'
import { toastProblem } from './toasts.tsx'

/** A button's work. `failure` is the title of the toast that gives the cause. */
export function useAction<Given = void, Result = unknown>(
  failure: string,
  work: (given: Given) => Promise<Result>,
  onSuccess?: (result: Result, given: Given) => unknown,
) {
  const action = useMutation({
    mutationFn: work,
    onSuccess,
    onError: (error) => toastProblem(failure, error.message),
  })
  const buttonProps = (given: Given) => ({ loading: action.isPending, onClick: () => action.mutate(given) })
  return { ...action, buttonProps }
}
