import { Button, Modal, Paper, SimpleGrid, Table } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { AccountFigures } from '#shared/journal/accounts/calls.ts'
import { kindNameOf } from '#shared/journal/accounts/kind.ts'
import { describeClock } from '#shared/platform/time/brokerClock.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { AccountTabs } from '../../journal/accounts/AccountTabs.tsx'
import { offerImport } from '../../sources/importing/importFlow.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Pnl } from '../../journal/figures/Figures.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { AccountForm } from '../../journal/accounts/AccountForm.tsx'
import { accountPath } from '../../journal/accounts/accountPath.ts'
import { BalanceFigure } from '../../journal/accounts/Balance.tsx'
import { describeAccount } from '../../journal/accounts/describeAccount.ts'
import { Groups } from '../../journal/accounts/Groups.tsx'
import { ReportingCurrency } from '../../journal/accounts/ReportingCurrency.tsx'
import { AddButton } from '../../platform/ui/Buttons.tsx'
import { Headings } from '../../platform/ui/Headings.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

function AccountTable({ accounts }: { accounts: AccountFigures[] }) {
  return (
    <Table.ScrollContainer minWidth={600} type="native">
      <Table aria-label="Accounts" horizontalSpacing="sm" verticalSpacing="sm">
        <Headings
          words={['Account', 'Kind', 'Currency', 'Broker clock']}
          figures={['Trades', 'Net P&L', 'Balance']}
        />
        <Table.Tbody>
          {accounts
            .toSorted((a, b) => Number(a.archived) - Number(b.archived))
            .map((account) => (
              <Table.Tr key={account.id}>
                <Table.Td className="prose">
                  <TextLink to={accountPath(account.id)} size="sm" fw={600}>
                    {isolated(account.name)}
                  </TextLink>
                  <SmallPrint>{describeAccount(account)}</SmallPrint>
                </Table.Td>
                <Table.Td>
                  {kindNameOf(account)}
                  {account.archived && <SmallPrint>Archived</SmallPrint>}
                </Table.Td>
                <Table.Td>{account.currency}</Table.Td>
                <Table.Td>{describeClock(account.clock)}</Table.Td>
                <Table.Td className="figure">{formatCount(account.trades)}</Table.Td>
                <Table.Td className="figure" fw={600}>
                  <Pnl amount={account.net} currency={account.currency} />
                </Table.Td>
                <Table.Td className="figure">
                  <BalanceFigure account={account} />
                </Table.Td>
              </Table.Tr>
            ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  )
}

export function AccountsPage() {
  const figures = useAnswer('accounts.figures', {})
  const [creating, dialog] = useDisclosure()
  return (
    <Page
      title="Trading Accounts"
      lead="Every account over its whole history. A statement makes its own account."
      width={1100}
      actions={<AddButton onClick={dialog.open}>New Account</AddButton>}
    >
      <AccountTabs />
      <Loaded query={figures} failure="Failed to load accounts" height={160}>
        {(accounts) => (
          <Paper withBorder>
            {accounts.length > 0 ? (
              <AccountTable accounts={accounts} />
            ) : (
              <Empty
                title="No accounts yet"
                text="Import a statement, or create an account for trades that you record by hand."
              >
                <Button variant="default" onClick={offerImport}>
                  Import Statement
                </Button>
              </Empty>
            )}
          </Paper>
        )}
      </Loaded>
      {Boolean(figures.data?.length) && (
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Groups />
          <ReportingCurrency />
        </SimpleGrid>
      )}
      <Modal opened={creating} onClose={dialog.close} title="New Account" size={520} padding="lg">
        <AccountForm onSaved={dialog.close} />
      </Modal>
    </Page>
  )
}
