import { Button, Group, SimpleGrid, Table } from '@mantine/core'
import { IconPencil, IconTrash } from '@tabler/icons-react'
import { useState } from 'react'
import { ENTRY_NAMES, isSpent, type LedgerEntry } from '#shared/discipline/programmes/ledger.ts'
import type { Programme } from '#shared/discipline/programmes/programme.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { negate } from '#shared/platform/money/decimal.ts'
import { dateOf } from '#shared/platform/time/days.ts'
import { Pnl } from '../../journal/figures/Figures.tsx'
import { useUndoKey } from '../../journal/undo/undo.tsx'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { AccountTabs } from '../../journal/accounts/AccountTabs.tsx'
import { AddButton } from '../../platform/ui/Buttons.tsx'
import { usePaged } from '../../platform/ui/Pager.tsx'
import { EntryDialog, type EntrySeed } from './EntryDialog.tsx'
import { TotalCards, TotalsTable } from './LedgerTotals.tsx'
import { Offers } from './Offers.tsx'

const PAGE_SIZE = 20

function detailOf({ gross, split, currency, note }: LedgerEntry): string {
  const share = gross && `${split ? `${split}% of` : 'From'} ${formatMoney(gross, currency)}`
  return [share, note && isolated(note)].filter(Boolean).join(' · ')
}

function Entries({
  entries,
  programmes,
  onEdit,
}: {
  entries: LedgerEntry[]
  programmes: Programme[]
  onEdit(entry: LedgerEntry): void
}) {
  const call = useClient()
  const [shown, pager] = usePaged(entries, PAGE_SIZE)
  const removing = useUndoable('Entry Removed', 'No account changes.', (id: string) =>
    call('ledger.remove', { id }),
  )
  return (
    <Panel title="Entries">
      <Table aria-label="Ledger entries" verticalSpacing={4}>
        <Table.Tbody>
          {shown.map((entry) => {
            const name = `${ENTRY_NAMES[entry.kind].toLowerCase()} of ${formatDay(entry.day)}`
            return (
              <Table.Tr key={entry.id}>
                <Table.Td w={120}>{formatDay(entry.day)}</Table.Td>
                <Table.Td w={80}>{ENTRY_NAMES[entry.kind]}</Table.Td>
                <Table.Td className="prose">
                  {isolated(programmes.find(({ id }) => id === entry.programme)?.name ?? entry.firm)}
                </Table.Td>
                <Table.Td className="prose" c="dimmed">
                  {detailOf(entry)}
                </Table.Td>
                <Table.Td className="figure">
                  <Pnl
                    amount={isSpent(entry) ? negate(entry.amount) : entry.amount}
                    currency={entry.currency}
                  />
                </Table.Td>
                <Table.Td w={1}>
                  <Group gap={0} wrap="nowrap">
                    <QuietIconButton
                      label={`Edit the ${name}`}
                      Icon={IconPencil}
                      onClick={() => onEdit(entry)}
                    />
                    <QuietIconButton
                      label={`Remove the ${name}`}
                      Icon={IconTrash}
                      onClick={() => removing.mutate(entry.id)}
                    />
                  </Group>
                </Table.Td>
              </Table.Tr>
            )
          })}
        </Table.Tbody>
      </Table>
      {pager}
    </Panel>
  )
}

export function LedgerPage() {
  const ledger = useAnswer('ledger.list', {})
  const programmes = useAnswer('programmes.list', {}).data ?? []
  const [seed, edit] = useState<EntrySeed>()
  useUndoKey()
  return (
    <Page
      title="Fees and Payouts"
      lead="What you paid to prop firms and received from them. None of it is in a balance."
      width={1100}
      actions={<AddButton onClick={() => edit({})}>New Entry</AddButton>}
    >
      <AccountTabs />
      <Offers />
      <Loaded query={ledger} failure="Failed to load the ledger" height={240}>
        {({ all, byFirm, byMonth, entries }) =>
          byFirm.length === 0 ? (
            <EmptyPanel
              title="No fees or payouts yet"
              text="Add each fee, reset, refund and payout, and see whether prop trading pays."
            >
              <Button variant="default" onClick={() => edit({})}>
                Add a Fee
              </Button>
            </EmptyPanel>
          ) : (
            <>
              <TotalCards totals={all} programmes={programmes} />
              <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
                <TotalsTable title="By Firm" heading="Firm" rows={byFirm} nameOf={isolated} />
                <TotalsTable
                  title="By Month"
                  heading="Month"
                  rows={byMonth}
                  nameOf={(month) => dateOf(month).format('MMM YYYY')}
                />
              </SimpleGrid>
              {entries.length > 0 && <Entries entries={entries} programmes={programmes} onEdit={edit} />}
            </>
          )
        }
      </Loaded>
      {seed && <EntryDialog seed={seed} onClose={() => edit(undefined)} />}
    </Page>
  )
}
