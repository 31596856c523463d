import { Button } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { useState } from 'react'
import type { ShownLinks } from '#shared/sources/brokers/calls.ts'
import type { BrokerLink } from '#shared/sources/brokers/protocol.ts'
import { SignInButtons } from '../../online/session/SignInButtons.tsx'
import { VerifyEmail } from '../../online/session/VerifyEmail.tsx'
import { useAllows } from '../../online/billing/plan.ts'
import { offerImport } from '../../sources/importing/importFlow.ts'
import { useUser } from '../../platform/api/session.ts'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { Empty, EmptyPanel, Failure, Problem } from '../../platform/ui/States.tsx'
import { Waiting } from '../../platform/ui/Waiting.tsx'
import { ConnectForm } from '../../sources/brokers/ConnectForm.tsx'
import { askForUpgrade } from '../../sources/brokers/linkActions.ts'
import { LinkTable } from '../../sources/brokers/LinkTable.tsx'
import { useLinks } from '../../sources/brokers/useLinks.ts'

function ImportInstead() {
  return (
    <Button variant="default" onClick={offerImport}>
      Import Statement
    </Button>
  )
}

function Links({ configured, verified, links, staleBecause }: ShownLinks) {
  /** `again` is the link that the form is filled in for. */
  const [form, setForm] = useState<{ again?: BrokerLink }>()
  const [startedEmpty, setStartedEmpty] = useState(links.length === 0)
  if (links.length === 0 && !startedEmpty) setStartedEmpty(true)
  const hasRoom = useAllows('trading_accounts', links.filter(({ counts }) => counts).length)
  const isScheduled = useAllows('broker_sync') !== false
  const canConnect = configured && verified
  const showsForm = canConnect && (form !== undefined || startedEmpty)
  function hideForm() {
    setForm(undefined)
    setStartedEmpty(false)
  }

  return (
    <>
      {staleBecause && <Problem title="This list may be out of date">{staleBecause}</Problem>}
      {!configured && (
        <EmptyPanel
          title="This server cannot connect accounts"
          text="Its operator must set METAAPI_TOKEN. A statement from MetaTrader brings in the same trades."
        >
          <ImportInstead />
        </EmptyPanel>
      )}
      {configured && !verified && <VerifyEmail before="connecting an account" />}
      {showsForm && (
        <ConnectForm
          key={form?.again?.id}
          links={links}
          again={form?.again}
          onConnected={hideForm}
          onCancel={links.length > 0 ? hideForm : undefined}
        />
      )}
      {(configured || links.length > 0) && (
        <Panel
          title="Connected Accounts"
          actions={
            canConnect &&
            !showsForm && (
              <Button
                size="xs"
                leftSection={<IconPlus size={15} />}
                onClick={() => (hasRoom === false ? askForUpgrade() : setForm({}))}
              >
                Add Account
              </Button>
            )
          }
        >
          {links.length > 0 ? (
            <LinkTable
              links={links}
              isScheduled={isScheduled}
              onEnterPassword={(again) => setForm({ again })}
            />
          ) : (
            <Empty title="No trading accounts connected yet" text="A statement works too, with no password.">
              <ImportInstead />
            </Empty>
          )}
        </Panel>
      )}
    </>
  )
}

function OwnLinks() {
  const query = useLinks()
  if (query.data) return <Links {...query.data} />
  if (query.error) return <Failure query={query} failure="Failed to load connected accounts" />
  return <Waiting>Loading accounts...</Waiting>
}

export function ConnectPage() {
  const user = useUser()
  return (
    <Page
      title="Connect Trading Account"
      windowTitle="Connect Account"
      lead="Link a MetaTrader 4 or MetaTrader 5 account, and its trades come into your journal."
      width={1000}
    >
      {user ? (
        <OwnLinks />
      ) : (
        <EmptyPanel
          title="Connecting needs a Pipbook account"
          text="The server fetches your trades, even while this computer is off. Importing a statement needs no account."
        >
          <SignInButtons />
          <ImportInstead />
        </EmptyPanel>
      )}
    </Page>
  )
}
