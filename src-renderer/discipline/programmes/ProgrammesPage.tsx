import { Button } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { runningLogin, type Programme } from '#shared/discipline/programmes/programme.ts'
import { useUndoKey } from '../../journal/undo/undo.tsx'
import { useAccounts, useAnswer } from '../../platform/api/queries.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { AccountTabs } from '../../journal/accounts/AccountTabs.tsx'
import { AddButton } from '../../platform/ui/Buttons.tsx'
import { ChancePanel } from './ChancePanel.tsx'
import { Offers } from './Offers.tsx'
import { ProgrammeCard } from './ProgrammeCard.tsx'
import { ProgrammeDialog } from './ProgrammeDialog.tsx'
import RoomTable from './RoomTable.tsx'

const hasFailed = ({ logins }: Programme) => Number(logins.at(-1)?.ended?.outcome === 'failed')

export function ProgrammesPage() {
  const query = useAnswer('programmes.list', {})
  const accounts = useAccounts().filter(
    ({ kind, archived }) => !archived && (kind === 'evaluation' || kind === 'funded'),
  )
  const [isAdding, dialog] = useDisclosure()
  useUndoKey()
  return (
    <Page
      title="Prop Accounts"
      lead="Each programme that you bought, from its first phase to its payouts."
      width={1100}
      actions={<AddButton onClick={dialog.open}>New Programme</AddButton>}
    >
      <AccountTabs />
      <Offers />
      <RoomTable accounts={accounts} />
      <Loaded query={query} failure="Failed to load programmes" height={240}>
        {(programmes) =>
          programmes.length === 0 ? (
            <EmptyPanel
              title="No programmes yet"
              text="A programme links the logins of an evaluation, and gives each the rules of its phase."
            >
              <Button variant="default" onClick={dialog.open}>
                Add a Programme
              </Button>
            </EmptyPanel>
          ) : (
            programmes
              .toSorted((a, b) => hasFailed(a) - hasFailed(b))
              .map((programme) => {
                const account = runningLogin(programme)?.account
                return (
                  <ProgrammeCard key={programme.id} programme={programme}>
                    {account && <ChancePanel key={account} account={account} isInner />}
                  </ProgrammeCard>
                )
              })
          )
        }
      </Loaded>
      {isAdding && <ProgrammeDialog onClose={dialog.close} />}
    </Page>
  )
}
