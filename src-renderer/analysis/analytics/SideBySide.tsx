import { Table, Text, type TableProps } from '@mantine/core'
import type { ReactNode } from 'react'

/** A figure of each side, and the gap between the two. */
export type Line<Side> = [name: string, figure: (side: Side, place: number) => ReactNode, gap?: ReactNode]

interface SideBySideProps<Side> extends TableProps {
  /** Of the solid curve, and of the dashed one. */
  names: [string, string]
  sides: Side[]
  lines: Line<Side>[]
  gapHeading?: string
}

/** The figures of two curves, which is their legend too. */
export function SideBySide<Side>({ names, sides, lines, gapHeading, ...table }: SideBySideProps<Side>) {
  return (
    <Table horizontalSpacing="xs" {...table}>
      <Table.Thead>
        <Table.Tr>
          <Table.Td />
          <Table.Th className="figure">
            <Text span inherit c="var(--accent)" aria-hidden>
              ━{' '}
            </Text>
            {names[0]}
          </Table.Th>
          <Table.Th className="figure">
            <span aria-hidden>╍ </span>
            {names[1]}
          </Table.Th>
          {gapHeading && <Table.Th className="figure">{gapHeading}</Table.Th>}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {lines.map(([name, figure, gap]) => (
          <Table.Tr key={name}>
            <Table.Th scope="row">{name}</Table.Th>
            {sides.map((side, place) => (
              <Table.Td key={place} className="figure">
                {figure(side, place)}
              </Table.Td>
            ))}
            {gapHeading && <Table.Td className="figure">{gap}</Table.Td>}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  )
}
