import { NativeSelect, Table } from '@mantine/core'
import { useState } from 'react'
import type { MissedView } from '#shared/discipline/missed/calls.ts'
import { FACET_NAMES, groupMissed, tallyOf, type Facet } from '#shared/discipline/missed/groups.ts'
import { RMultiple } from '../../journal/figures/Figures.tsx'
import { Headings } from '../../platform/ui/Headings.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

function Cells({ count, priced, wins, mean, total }: ReturnType<typeof tallyOf>) {
  const cells = [count, priced, wins, <RMultiple key="mean" r={mean} />, <RMultiple key="total" r={total} />]
  return cells.map((cell, place) => (
    <Table.Td key={place} className="figure">
      {cell}
    </Table.Td>
  ))
}

export function MissedGroups({
  list,
  onChoose,
}: {
  list: MissedView[]
  onChoose(facet: Facet, name: string): void
}) {
  const [facet, setFacet] = useState<Facet>('Reason')
  return (
    <Panel
      title="What They Would Have Made"
      actions={
        <NativeSelect
          size="xs"
          aria-label="Group by"
          data={FACET_NAMES.map((value) => ({ value, label: `By ${value.toLowerCase()}` }))}
          value={facet}
          onChange={({ target }) => setFacet(FACET_NAMES[target.selectedIndex] ?? facet)}
        />
      }
    >
      <Table aria-label="Groups">
        <Headings words={[facet]} figures={['Missed', 'Priced', 'Winners', 'Average R', 'Total R']} />
        <Table.Tbody>
          {groupMissed(list, facet).map(({ name, ...tally }) => (
            <Table.Tr key={name}>
              <Table.Td>
                <TextButton ta="left" onClick={() => onChoose(facet, name)}>
                  <bdi>{name}</bdi>
                </TextButton>
              </Table.Td>
              <Cells {...tally} />
            </Table.Tr>
          ))}
          <Table.Tr fw={650}>
            <Table.Td>All</Table.Td>
            <Cells {...tallyOf(list)} />
          </Table.Tr>
        </Table.Tbody>
      </Table>
      <SmallPrint mt="xs">
        Before commission and swap. Record the ones that would have lost too, or this flatters you.
      </SmallPrint>
    </Panel>
  )
}
