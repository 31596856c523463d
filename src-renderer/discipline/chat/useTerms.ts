import type { Terms } from '#shared/discipline/chat/terms.ts'
import { readTypedAmount, readTypedQuantity } from '#shared/platform/money/notation.ts'
import type { OrderDraft } from '../sizing/orderDraft.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { draftsNamed } from '../../platform/ui/useDraft.ts'
import { useEmotions } from '../../journal/ownFields/useFields.ts'
import type { useEntryAccount } from '../../journal/entry/useEntryAccount.ts'

function companionCosts(account: string): Terms['costs'] {
  const { commissions, lotSteps } = draftsNamed<OrderDraft>('companion')[0]?.draft ?? {}
  const lotStep = readTypedQuantity(lotSteps?.[account] ?? '')
  return {
    commission: readTypedAmount(commissions?.[account] ?? '')?.replace('-', ''),
    lotStep: Number(lotStep) > 0 ? lotStep : undefined,
  }
}

/** All that the companion sizes a trade by, so that the chat suggests the same size. */
export function useTerms({ account, isNew }: ReturnType<typeof useEntryAccount>): Terms {
  const query = useAnswer('companion.inputs', { account: account.id })
  useAgeing(query, !isNew)
  const emotions = useEmotions()
  if (isNew) return { ...account, emotions }
  const inputs = !query.error && query.data?.account === account.id ? query.data : null
  return { ...account, emotions, inputs, costs: companionCosts(account.id) }
}
