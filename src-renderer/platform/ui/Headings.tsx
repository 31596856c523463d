import { Table } from '@mantine/core'
import type { ReactNode } from 'react'

interface HeadingsProps {
  words: string[]
  figures: string[]
  /** Any further cells. */
  children?: ReactNode
}

/** A table's head: its columns of words, and then those of figures, which stand to the right. */
export function Headings({ words, figures, children }: HeadingsProps) {
  return (
    <Table.Thead>
      <Table.Tr>
        {[...words, ...figures].map((heading, place) => (
          <Table.Th key={heading} className={place < words.length ? undefined : 'figure'}>
            {heading}
          </Table.Th>
        ))}
        {children}
      </Table.Tr>
    </Table.Thead>
  )
}
