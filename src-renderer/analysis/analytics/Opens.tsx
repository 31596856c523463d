import { UnstyledButton } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Count } from '#shared/journal/query/count.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useShowTrades } from './TradesBehind.tsx'

/** A figure that opens the trades behind it. */
export function Opens({
  title,
  filter,
  count,
  children,
}: {
  title: string
  filter: TradeFilter
  count?: Count
  children: ReactNode
}) {
  const show = useShowTrades()
  return (
    <UnstyledButton className="opens-list" onClick={() => show(title, filter, count)}>
      {children}
    </UnstyledButton>
  )
}
