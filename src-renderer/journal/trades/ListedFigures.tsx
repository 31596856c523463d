// A row's result and money, where the list's period may hold only a part of the position.
import { Badge } from '@mantine/core'
import type { ListedTrade } from '#shared/journal/query/calls.ts'
import type { PeriodPart } from '#shared/journal/columns/listing.ts'
import type { Result } from '#shared/journal/trades/facts.ts'
import { Nets, Pnl, ResultBadge } from '../figures/Figures.tsx'
import { formatIn } from '#shared/journal/columns/unit.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

export function ListedResult({ result, part }: { result: Result; part?: PeriodPart }) {
  if (!part || part.counts) return <ResultBadge result={result} />
  return (
    <Badge variant="default" size="sm" radius="sm" tt="uppercase" miw="max-content">
      Part close
    </Badge>
  )
}

export function ListedNet({
  net,
  currency,
  part,
  idea,
}: Pick<ListedTrade, 'net' | 'currency' | 'part' | 'idea'>) {
  if (idea && idea.nets.length > 1) return <Nets nets={idea.nets} />
  return (
    <>
      <Pnl amount={part ? part.net : net} currency={currency} />
      {part && net !== undefined && net !== part.net && (
        <SmallPrint span display="block" fw={400}>
          {formatIn(currency, net)} in all
        </SmallPrint>
      )}
    </>
  )
}
