import { Group, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { BarSeries } from '#shared/sources/prices/calls.ts'
import type { BrokerLink } from '#shared/sources/brokers/protocol.ts'
import { useLinks } from '../brokers/useLinks.ts'
import { refresh } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { callOwn, useUser } from '../../platform/api/session.ts'
import { Loaded, Problem } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { BarsSection } from './BarsSection.tsx'
import { describeAdded } from '#shared/sources/prices/describeBars.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'

interface Props {
  series: BarSeries | undefined
  trade: string | undefined
}

const UNCONNECTED = (
  <Hint>For a symbol of an account that you have connected, Pipbook can ask MetaApi for them.</Hint>
)

function Fetch({
  series: { account, symbol },
  trade,
  link,
}: Props & { series: BarSeries; link: BrokerLink }) {
  const fetching = useMutation({
    mutationFn: () => callOwn('candles.fetch', { account, symbol, link: link.id, trade }),
    onSettled: () => refresh(['bars']),
  })
  const { data: added, error, isPending } = fetching
  const mayHaveNone = link.platform === 'mt5' && !isPending && !error
  return (
    <>
      <Group gap="xs">
        <SmallButton loading={isPending} onClick={() => fetching.mutate()}>
          {trade ? 'Fetch for This Trade' : `Fetch for ${symbol} Trades`}
        </SmallButton>
        <SmallPrint>
          {isPending && 'MetaApi can take four minutes to answer.'}
          {mayHaveNone && 'Some MT5 accounts have no bars at MetaApi.'}
        </SmallPrint>
      </Group>
      {error && <Problem>{error.message}</Problem>}
      {added && (
        <Text component="output" size="sm">
          {added.bars === 0
            ? "MetaApi had no bars to add. For any that are missing, use Pipbook's exporter."
            : describeAdded(added)}
          {added.hasMore && ' More are wanted: fetch again to go on.'}
        </Text>
      )}
    </>
  )
}

function Linked({ series, trade }: Props & { series: BarSeries }) {
  return (
    <Loaded query={useLinks()} failure="Failed to fetch connected accounts" height={30}>
      {({ links }) => {
        const link = links.find(({ account }) => account === series.account)
        return link ? <Fetch series={series} trade={trade} link={link} /> : UNCONNECTED
      }}
    </Loaded>
  )
}

export function CandleFetch({ series, trade }: Props) {
  const isOwn = useScope((scope) => scope.journal === 'own')
  const isSignedIn = useUser() !== null
  return (
    <BarsSection title="From a connected account">
      {series && isOwn && isSignedIn ? <Linked series={series} trade={trade} /> : UNCONNECTED}
    </BarsSection>
  )
}
