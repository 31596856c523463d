import { Box, FocusTrap, Modal } from '@mantine/core'
import { useAnswer } from '../shell/queries.ts'
import { formatLots } from '../ui/format.ts'
import { Loaded } from '../ui/States.tsx'
import { CloseTrade } from './CloseTrade.tsx'
import { EditTrade } from './EditTrade.tsx'

interface TradeDialogProps {
  id: string
  closing: boolean
  onDone(): void
}

export function TradeDialog({ id, closing, onDone }: TradeDialogProps) {
  const query = useAnswer('trades.get', { id })
  // A form starts from the trade as it is now, never from a cached copy. Once open, it outlives a failed refresh.
  const trade = query.isFetchedAfterMount || !query.isStale ? query.data : undefined
  if (!trade && !query.error) return null

  const Form = closing && trade?.source === 'manual' ? CloseTrade : EditTrade
  const name =
    trade && `${trade.instrument} ${trade.facts.side.toLowerCase()}, ${formatLots(trade.facts.lots)} lots`
  return (
    <Modal
      opened
      onClose={onDone}
      title={name ? `${Form === CloseTrade ? 'Close ' : ''}${name}` : 'Trade'}
      size={820}
      padding="lg"
      styles={{ body: { padding: 0 } }}
    >
      {Form === EditTrade && <FocusTrap.InitialFocus />}
      {trade ? (
        <Form trade={trade} onDone={onDone} />
      ) : (
        <Box px="lg" pb="lg">
          <Loaded query={query} failure="Failed to fetch trades" height={200}>
            {() => null}
          </Loaded>
        </Box>
      )}
    </Modal>
  )
}
