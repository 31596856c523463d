import { Group, Pagination } from '@mantine/core'
import { useState, type ReactNode } from 'react'
import { formatCount } from '#shared/platform/text/words.ts'
import { Hint } from './Texts.tsx'

interface PagerProps {
  page: number
  pageSize: number
  total: number
  onPage(page: number): void
  children?: ReactNode
}

export function Pager({ page, pageSize, total, onPage, children }: PagerProps) {
  return (
    <Group p="sm" gap="sm" style={{ borderTop: '1px solid var(--line)' }}>
      <Hint mr="auto">
        {formatCount((page - 1) * pageSize + 1)}–{formatCount(Math.min(page * pageSize, total))} of{' '}
        {formatCount(total)}
      </Hint>
      {children}
      <Pagination
        size="sm"
        hideWithOnePage
        value={page}
        total={Math.ceil(total / pageSize)}
        onChange={onPage}
        getControlProps={(control) => ({ 'aria-label': `${control} page` })}
      />
    </Group>
  )
}

/** A page of a list that is all at hand, and its pager if there is more than one. */
export function usePaged<Item>(items: Item[], pageSize: number) {
  const [wanted, setPage] = useState(1)
  const total = items.length
  const page = Math.min(wanted, Math.ceil(total / pageSize))
  const pager = total > pageSize && <Pager page={page} pageSize={pageSize} total={total} onPage={setPage} />
  return [items.slice((page - 1) * pageSize, page * pageSize), pager] as const
}
