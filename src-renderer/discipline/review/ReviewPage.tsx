import { Button } from '@mantine/core'
import { useEffect, useState } from 'react'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { counted } from '#shared/platform/text/words.ts'
import { offerImport } from '../../sources/importing/importFlow.ts'
import { useAnswer, useFirstAnswer } from '../../platform/api/queries.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useKeys } from '../../platform/ui/useKeys.ts'
import { MarkReviewed } from './MarkReviewed.tsx'
import { ReviewStep } from './ReviewStep.tsx'
import { Filtered } from '../../journal/filter/FilterBar.tsx'
import { useFilter, useInAccounts } from '../../journal/filter/useFilter.ts'
import { BLIND_PATH } from '../../analysis/replay/paths.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'

function End({ waiting, onBack, onRestart }: { waiting: number; onBack?: () => void; onRestart(): void }) {
  return (
    <EmptyPanel
      title={waiting > 0 ? 'You have reached the end' : 'Nothing to review'}
      text={
        waiting > 0
          ? `${counted(waiting, 'trade')} still ${waiting === 1 ? 'has' : 'have'} no notes.`
          : 'Imported trades wait here until they have a note. None is waiting for these accounts, this period and this filter.'
      }
    >
      {onBack && (
        <Button variant="default" onClick={onBack}>
          Previous
        </Button>
      )}
      <Button onClick={waiting > 0 ? onRestart : offerImport}>
        {waiting > 0 ? 'Start from the Newest' : 'Import Statement'}
      </Button>
    </EmptyPanel>
  )
}

/** Has the next trade ready, so that keys typed straight after Enter reach its notes. */
function ReadAhead({ id }: { id: string }) {
  useAnswer('trades.get', { id })
  useAnswer('notes.get', { kind: 'trade', id })
  return null
}

/** Remembers the trades shown so far: one that gets a note leaves the queue, but Previous must find it. */
function Queue({ filter, onRestart }: { filter: TradeFilter; onRestart(): void }) {
  const [passed, setPassed] = useState<string[]>([])
  const [place, setPlace] = useState(0)
  const count = useAnswer('review.count', { filter })
  const next = useFirstAnswer('review.next', { filter, after: passed.at(-1) })
  const onBack = place > 0 ? () => setPlace(place - 1) : undefined
  useKeys({ k: onBack, ArrowLeft: onBack, 'alt+ArrowUp': onBack })

  // After an import, refetch only an empty queue, so that the trade under review stays on screen.
  const hasFilled = passed.length === 0 && next.data === null && Boolean(count.data)
  const { refetch } = next
  useEffect(() => void (hasFilled && refetch()), [hasFilled, refetch])

  const id = passed[place] ?? next.data
  const following = useFirstAnswer('review.next', { filter, after: id ?? undefined })
  if (id) {
    const onNext = () => {
      if (place === passed.length) setPassed([...passed, id])
      setPlace(place + 1)
    }
    const upcoming = passed[place + 1] ?? following.data
    return (
      <>
        <ReviewStep key={id} id={id} onNext={onNext} onBack={onBack} />
        {upcoming && <ReadAhead id={upcoming} />}
      </>
    )
  }
  return (
    <Loaded query={next} failure="Failed to fetch trades" height={420}>
      {() => (
        <Loaded query={count} failure="Failed to fetch trades" height={420}>
          {(waiting) => <End waiting={waiting} onBack={onBack} onRestart={onRestart} />}
        </Loaded>
      )}
    </Loaded>
  )
}

export function ReviewPage() {
  const filter = useFilter()
  const waiting = useAnswer('review.count', { filter }).data
  const marked = useAnswer('review.marked', { filter: useInAccounts([]) }).data ?? null
  const [round, setRound] = useState(0)
  return (
    <Page
      title="To Review"
      // Beside the title, since the chart needs the height.
      actions={
        <>
          {waiting ? <SmallPrint>{counted(waiting, 'imported trade')} with no notes yet</SmallPrint> : null}
          <LinkButton size="xs" px="xs" to={BLIND_PATH}>
            Grade Blind
          </LinkButton>
          <LinkButton size="xs" px="xs" to="/review/missed">
            Missed Trades
          </LinkButton>
          {(Boolean(waiting) || marked) && <MarkReviewed marked={marked} />}
        </>
      }
    >
      <Filtered>
        <Queue
          key={JSON.stringify([filter, marked, round])}
          filter={filter}
          onRestart={() => setRound(round + 1)}
        />
      </Filtered>
    </Page>
  )
}
