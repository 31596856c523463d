import { SimpleGrid } from '@mantine/core'
import { useState } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { priceKind, priceText } from '../entry/draft.ts'
import { amountText } from '../figures/amountText.ts'
import { readNotesDraft } from '../entry/readDraft.ts'
import { Caution } from '../../platform/ui/Caution.tsx'
import { priceFormat } from '../figures/prices.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import type { Notes } from './useNotes.ts'

type Typed = { stop?: string; risk?: string }

/** The two notes that give a trade its R. A number is saved whenever it can be read. */
export function StopAndRisk({ trade, notes }: { trade: TradeView; notes: Notes }) {
  const { facts, currency, risk } = trade
  // What cannot be read as a number waits here, to be corrected at the next visit.
  const unread = useDraft<Typed>(`edit.stopAndRisk.${trade.id}`, () => ({}))
  const [typed, setTyped] = useState(unread.draft)
  const draft = {
    stop: typed.stop ?? priceText(facts, notes.text('initialStop') || undefined),
    risk: typed.risk ?? amountText(notes.text('risk')),
    rationale: '',
    emotion: '',
  }
  const { errors, stopWarning } = readNotesDraft(draft, facts)

  const field = (name: 'stop' | 'risk', note: 'initialStop' | 'risk') => ({
    name: note,
    value: draft[name],
    error: errors[name] && `${errors[name]}. This is not saved.`,
    onBlur: () => errors[name] || setTyped({ ...typed, [name]: undefined }),
    onChange(text: string) {
      setTyped({ ...typed, [name]: text })
      const reading = readNotesDraft({ ...draft, [name]: text }, facts)
      if (reading.errors[name] || unread.draft[name])
        unread.change({ [name]: reading.errors[name] ? text : undefined })
      if (!reading.errors[name]) notes.choose(note, reading.notes[note] ?? null)
    },
  })
  return (
    <SimpleGrid cols={2} spacing="sm">
      <NumberField
        kind={priceKind(facts.symbol)}
        label="Initial Stop"
        placeholder={facts.firstStop ? priceFormat(facts)(facts.firstStop) : 'Needed for R'}
        description={stopWarning && <Caution>{stopWarning}</Caution>}
        {...field('stop', 'initialStop')}
      />
      <NumberField
        kind="amount"
        label={`Risk Amount (${currency})`}
        placeholder={risk === undefined ? undefined : formatMoney(risk, currency)}
        {...field('risk', 'risk')}
      />
    </SimpleGrid>
  )
}
