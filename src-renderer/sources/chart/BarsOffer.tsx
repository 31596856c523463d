import { Button, Group } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { refresh } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { callOwn, useUser } from '../../platform/api/session.ts'
import { FilesButton } from '../../platform/ui/Buttons.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useLinks } from '../brokers/useLinks.ts'
import { importBarFiles } from '../prices/droppedBars.ts'
import { useChart } from './chartContext.ts'

function Step({ text, children }: { text: string; children: ReactNode }) {
  return (
    <Group className="chart-tools" justify="space-between" wrap="nowrap" gap="sm">
      <SmallPrint pl={6}>{text}</SmallPrint>
      {children}
    </Group>
  )
}

const BUTTON = { size: 'compact-sm', fz: 'xs', flex: 'none' }

function FromFile({ because = '' }: { because?: string }) {
  const { account, symbol } = useChart()
  const how = account.startsWith('mt4:')
    ? `In MT4, press F2, open ${symbol}'s 1 Minute bars, and choose Export.`
    : `In MT5, choose View, Symbols, Bars, then ${symbol}, M1, Request and Export Bars.`
  return (
    <Step text={`${because} ${how}`}>
      <FilesButton onFiles={(files) => importBarFiles(files, { account, symbol })} {...BUTTON}>
        Add a Bar File
      </FilesButton>
    </Step>
  )
}

function FromBroker({ trade: { id, facts } }: { trade: TradeView }) {
  const { account, symbol } = facts
  const link = useLinks().data?.links.find((one) => one.account === account)
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: (through: string) => callOwn('candles.fetch', { account, symbol, link: through, trade: id }),
    onSettled: () => refresh(['bars']),
  })
  if (!link) return <FromFile />
  if (error || isSuccess)
    return <FromFile because={error?.message ?? 'MetaApi had no bars for this trade.'} />
  return (
    <Step
      text={
        isPending
          ? 'MetaApi can take four minutes to answer.'
          : 'This account is connected, so they can be fetched.'
      }
    >
      <Button {...BUTTON} loading={isPending} onClick={() => mutate(link.id)}>
        Fetch Price Bars
      </Button>
    </Step>
  )
}

/** The one next step that gets this chart its bars. */
export function BarsOffer() {
  const { trade } = useChart()
  const [isOwn, user] = [useScope((scope) => scope.journal === 'own'), useUser()]
  const isFetchable = trade && trade.result !== 'PENDING' && trade.source !== 'manual'
  return isOwn && user && isFetchable ? <FromBroker trade={trade} /> : <FromFile />
}
