import { Group, UnstyledButton } from '@mantine/core'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { ListedTrade } from '#shared/journal/query/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { dotted, isolated } from '../../platform/ui/isolated.ts'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'

interface TradeLineProps {
  trade: ListedTrade
  details: (string | false)[]
  /** Its result. */
  children: ReactNode
}

export function TradeLine({
  trade: { id, instrument, facts, accountName },
  details,
  children,
}: TradeLineProps) {
  return (
    <UnstyledButton component={Link} to={tradePath(id)} className="row-link" py={7} fz="sm">
      <Group gap="sm" wrap="nowrap">
        <div style={{ flex: 1, minWidth: 0 }}>
          <Strong truncate>
            {instrument} {facts.side?.toLowerCase()}
          </Strong>
          <SmallPrint truncate>{dotted([...details, isolated(accountName)])}</SmallPrint>
        </div>
        <div style={{ textAlign: 'right', fontWeight: 600 }}>{children}</div>
      </Group>
    </UnstyledButton>
  )
}
