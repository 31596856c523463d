import { SimpleGrid } from '@mantine/core'
import { useParams } from 'react-router-dom'
import { LimitsCard } from '../../discipline/limits/LimitsCard.tsx'
import { LimitsOffer } from '../../discipline/limits/LimitsPanel.tsx'
import { CashOrFee } from '../../discipline/programmes/CashOrFee.tsx'
import { ChancePanel } from '../../discipline/programmes/ChancePanel.tsx'
import { Offers } from '../../discipline/programmes/Offers.tsx'
import { ProgrammeOf } from '../../discipline/programmes/ProgrammeCard.tsx'
import { AccountReconciliation } from '../../sources/reconciliation/AccountReconciliation.tsx'
import { NotFound } from '../../platform/ui/NotFound.tsx'
import { useAccounts, useAnswer } from '../../platform/api/queries.ts'
import { filteredPath } from '#shared/journal/query/address.ts'
import { useScope } from '../../platform/api/scope.ts'
import { dotted, isolated } from '../../platform/ui/isolated.ts'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { AccountForm } from '../../journal/accounts/AccountForm.tsx'
import { ArchiveOrDelete } from '../../journal/accounts/ArchiveOrDelete.tsx'
import { Balance } from '../../journal/accounts/Balance.tsx'
import { CentLotsQuestions } from '../../journal/accounts/CentLotsQuestions.tsx'
import { ContractSizes } from '../../journal/accounts/ContractSizes.tsx'
import { describeAccount } from '../../journal/accounts/describeAccount.ts'
import { JoinAccounts } from '../../journal/accounts/JoinAccounts.tsx'
import { LeverageForm } from '../../journal/accounts/LeverageForm.tsx'
import { LinkButton } from '../../platform/ui/Buttons.tsx'

export function AccountPage() {
  const { id } = useParams()
  const account = useAccounts().find((held) => held.id === id)
  const figures = useAnswer('accounts.figures', {})
  if (!account) return <NotFound />
  const { name, kind, currency, clock, startingBalance } = account
  return (
    <Page
      key={id}
      title={isolated(name)}
      lead={dotted([account.archived && 'Archived', describeAccount(account)])}
      width={1100}
      actions={
        <LinkButton
          to={filteredPath('/trades', [])}
          onClick={() => useScope.setState({ visited: [account.id] })}
        >
          View Trades
        </LinkButton>
      }
    >
      <CentLotsQuestions accounts={[account]} />
      <Offers account={account.id} />
      <LimitsCard account={account} />
      <ProgrammeOf account={account.id} />
      <ChancePanel account={account.id} />
      <AccountReconciliation account={account} />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Panel title="Details">
          <AccountForm
            key={JSON.stringify([name, kind, currency, clock, startingBalance])}
            account={account}
          />
        </Panel>
        <Panel title="Balance">
          <Loaded query={figures} failure="Failed to load accounts" height={200}>
            {(all) => all.map((one) => one.id === id && <Balance key={id} account={one} />)}
          </Loaded>
        </Panel>
      </SimpleGrid>
      <LimitsOffer accounts={[account]} />
      <LeverageForm key={JSON.stringify(account.leverage)} account={account} />
      <ContractSizes account={account} />
      <CashOrFee account={account} />
      {figures.data?.map((one) => one.id === id && <JoinAccounts key={id} account={one} />)}
      <ArchiveOrDelete account={account} />
    </Page>
  )
}
