import { Group, List, Select, Stack } from '@mantine/core'
import { useState } from 'react'
import type { BarSeries } from '#shared/sources/prices/calls.ts'
import { timeframeName } from '#shared/sources/prices/describeBars.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { FilesButton } from '../../platform/ui/Buttons.tsx'
import { ConfirmButton } from '../../platform/ui/Confirm.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { BarsSection } from './BarsSection.tsx'
import { CandleFetch } from './CandleFetch.tsx'
import { importBarFiles } from './droppedBars.ts'

export interface Wanted {
  series?: Pick<BarSeries, 'account' | 'symbol'>
  /** Where one trade's bars are wanted from MetaApi, and not the symbol's. */
  trade?: string
}

type Props = Wanted & { onChooseFiles(): void }

const keyOf = ({ account, symbol }: NonNullable<Wanted['series']>) =>
  JSON.stringify([account, symbol.toUpperCase()])

function Held({ series }: { series: BarSeries }) {
  const { account, symbol, held, sharedWith } = series
  const call = useClient()

  return (
    <Group justify="space-between" align="flex-start" wrap="nowrap" mih={22}>
      <div>
        {held.length === 0 && <SmallPrint>None on this computer yet.</SmallPrint>}
        {held.map(({ minutes, bars, from, to }) => (
          <SmallPrint key={minutes}>
            {counted(bars, `${timeframeName(minutes)} bar`)}, from {formatDay(from)} to {formatDay(to)}.
          </SmallPrint>
        ))}
        {sharedWith.length > 0 && <SmallPrint>Shared with {dotted(sharedWith)}.</SmallPrint>}
      </div>
      {held.length > 0 && (
        <ConfirmButton
          label="Remove Bars"
          button={{ size: 'compact-xs', variant: 'subtle' }}
          title="Remove Bars"
          action="Remove"
          destructive
          failure="Failed to remove the bars"
          onConfirm={() => call('prices.remove', { account, symbol })}
          detail="The figures that were made from them stay."
        >
          Remove the bars of {symbol} from this computer
          {sharedWith.length > 0 && ', for every account at this broker'}? Its trades will have no chart until
          you get them again.
        </ConfirmButton>
      )}
    </Group>
  )
}

function Sources({ all, series, trade, onChooseFiles }: Props & { all: BarSeries[] }) {
  const first = series ?? (all.length === 1 ? all[0] : undefined)
  const [key, choose] = useState(first ? keyOf(first) : null)
  const chosen = all.find((one) => keyOf(one) === key)
  const hasSeveral = all.some(({ account }) => account !== all[0]?.account)
  return (
    <Stack gap="md">
      <Stack gap={4}>
        <Select
          label="Symbol"
          placeholder="Choose one that you have traded"
          searchable
          nothingFoundMessage="You have not traded that"
          data={all.map((one) => ({
            value: keyOf(one),
            label: hasSeveral ? dotted([one.symbol, one.accountName]) : one.symbol,
          }))}
          value={key}
          onChange={choose}
        />
        {chosen && <Held series={chosen} />}
      </Stack>
      <BarsSection title="From a file">
        <List size="sm" c="dimmed" spacing={2}>
          <List.Item>
            MT5: View, Symbols, Bars. Choose the symbol and M1, then Request and Export Bars.
          </List.Item>
          <List.Item>MT4: press F2, open the symbol's 1 Minute bars, and choose Export.</List.Item>
        </List>
        <Group gap="xs">
          <FilesButton
            onFiles={(files) => {
              onChooseFiles()
              importBarFiles(files, chosen)
            }}
            size="xs"
            data-autofocus
          >
            Choose Bar Files
          </FilesButton>
          <SmallPrint>Or drop them on the window. Any timeframe up to D1 is drawn.</SmallPrint>
        </Group>
      </BarsSection>
      <CandleFetch key={key} series={chosen} trade={series && keyOf(series) === key ? trade : undefined} />
      <BarsSection title="From MetaTrader on this computer">
        <Hint>
          Pipbook's exporter sends the bars around each trade by itself. MT4's own history can be read with no
          exporter. <TextLink to="/metatrader">Set it up</TextLink>
        </Hint>
      </BarsSection>
    </Stack>
  )
}

export default function BarSources(wanted: Props) {
  return (
    <Loaded query={useAnswer('prices.series', {})} failure="Failed to list your symbols" height={320}>
      {(all) =>
        all.length === 0 ? (
          <Empty title="No trades yet" text="Bars are kept for the symbols that you have traded." />
        ) : (
          <Sources all={all} {...wanted} />
        )
      }
    </Loaded>
  )
}
