import { Combobox, Group, TextInput, useCombobox } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import { WITH_BACKTESTS } from '#shared/journal/query/filter.ts'
import type { ListedTrade } from '#shared/journal/query/calls.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Pnl } from '../figures/Figures.tsx'

const MOST = 50

interface TradePickerProps {
  /** Given nothing when the trader backs out. */
  onDone(link?: { trade: string; label: string }): void
  onLeave(): void
}

/** The latest trades, or those that a search finds. */
export function TradePicker({ onDone, onLeave }: TradePickerProps) {
  const zone = useZone()
  const [typed, setTyped] = useState('')
  const [text] = useDebouncedValue(typed.trim().slice(0, 200), 100)
  const latest = useAnswer('trades.page', { filter: WITH_BACKTESTS, count: 'positions', pageSize: MOST })
  const found = useAnswer('notes.search', { text, pageSize: MOST })
  const query = text ? found : latest
  const hits = found.data?.hits.flatMap((hit) => (hit.kind === 'trade' ? [hit.trade] : []))
  const trades = (text ? hits : latest.data?.trades) ?? []
  const list = useCombobox({ opened: true })
  const box = useRef<HTMLInputElement>(null)
  useEffect(() => box.current?.focus(), [])

  // A mentor may read the label, so it holds no amount or size.
  const labelOf = ({ instrument, facts: { side }, openedAt }: ListedTrade) =>
    `${instrument}${side ? ` ${side.toLowerCase()}` : ''}, ${formatMoment(openedAt, zone)}`
  function pick(id: string) {
    const trade = trades.find((one) => one.id === id)
    onDone(trade && { trade: id, label: labelOf(trade) })
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') event.preventDefault()
    if (event.key === 'Escape') onDone()
  }
  return (
    <Combobox
      store={list}
      onOptionSubmit={pick}
      width={340}
      position="bottom-start"
      preventPositionChangeWhenVisible={false}
      size="xs"
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          ref={box}
          size="xs"
          flex={1}
          aria-label="Trade to link to"
          placeholder="Symbol, or words from its notes"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onKeyDown}
          onBlur={onLeave}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label="Trades" mah={240} style={{ overflowY: 'auto' }}>
          {trades.map((trade) => (
            <Combobox.Option key={trade.id} value={trade.id}>
              <Group justify="space-between" wrap="nowrap">
                {labelOf(trade)}
                <Pnl amount={trade.net} currency={trade.currency} />
              </Group>
            </Combobox.Option>
          ))}
          {trades.length === 0 && (
            <Combobox.Empty>
              {query.error?.message ?? (query.isFetching ? 'Looking…' : 'No trades found')}
            </Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  )
}
