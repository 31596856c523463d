import { Badge, Group, Table } from '@mantine/core'
import { IconRefresh, IconUnlink } from '@tabler/icons-react'
import { Fragment, useState } from 'react'
import type { BrokerLink } from '#shared/sources/brokers/protocol.ts'
import { accountPath } from '../../journal/accounts/accountPath.ts'
import { SendsToTrash } from '../../journal/accounts/DeletedAccount.tsx'
import { showPlans } from '../../online/billing/plan.ts'
import { refresh, useZone } from '../../platform/api/queries.ts'
import { callOwn } from '../../platform/api/session.ts'
import { Confirm } from '../../platform/ui/Confirm.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { Headings } from '../../platform/ui/Headings.tsx'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { TextButton, TextLink } from '../../platform/ui/Links.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { Tint } from '../../platform/ui/Tint.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { syncLink } from './linkActions.ts'
import { LinkNote } from './LinkNote.tsx'

function Status({ status, problem }: BrokerLink) {
  if (status === 'failed' && problem?.kind === 'stopped') return <Tint color="var(--caution)">Stopped</Tint>
  if (status === 'connected') return <Tint color="var(--gain)">Connected</Tint>
  if (status === 'failed') return <Tint color="var(--loss)">Failed</Tint>
  const known: Record<string, string> = { connecting: 'Connecting', paused: 'Paused' }
  return (
    <Badge variant="default" tt="none" miw="max-content">
      {known[status] ?? status}
    </Badge>
  )
}

function Disconnect({ link, onClose }: { link: BrokerLink; onClose(): void }) {
  async function disconnect() {
    await callOwn('brokers.disconnect', { id: link.id })
    refresh(['brokers'])
    toast('Trading account disconnected', 'Its trades stay in your journal.')
  }
  return (
    <Confirm
      title="Disconnect this account?"
      action="Disconnect"
      destructive
      failure="Failed to disconnect account"
      detail="Its trades and your notes stay in the journal."
      onConfirm={disconnect}
      onClose={onClose}
    >
      Account {link.accountNumber} at {isolated(link.brokerServer)} will be removed from MetaApi, and its
      password from the keychain.
    </Confirm>
  )
}

interface LinkTableProps {
  links: BrokerLink[]
  isScheduled: boolean
  onEnterPassword(link: BrokerLink): void
}

export function LinkTable({ links, isScheduled, onEnterPassword }: LinkTableProps) {
  const zone = useZone()
  const [leaving, setLeaving] = useState<BrokerLink>()
  return (
    <>
      <Table.ScrollContainer minWidth={620} type="native">
        <Table aria-label="Connected Accounts" withRowBorders={false} verticalSpacing={6}>
          <Headings
            words={['Account Number', 'Broker Server', 'Status', 'Last Sync']}
            figures={['Actions']}
          />
          <Table.Tbody>
            {links.map((link) => (
              <Fragment key={link.id}>
                <Table.Tr style={{ borderTop: '1px solid var(--line)' }}>
                  <Table.Td fw={600}>
                    {link.account && link.lastSync ? (
                      <TextLink to={accountPath(link.account)}>{link.accountNumber}</TextLink>
                    ) : (
                      link.accountNumber
                    )}
                    <SmallPrint span ml={8}>
                      {link.platform.toUpperCase()}
                    </SmallPrint>
                  </Table.Td>
                  <Table.Td className="prose">{isolated(link.brokerServer)}</Table.Td>
                  <Table.Td>
                    <Status {...link} />
                  </Table.Td>
                  <Table.Td>{link.lastSync ? formatMoment(link.lastSync, zone) : 'Never'}</Table.Td>
                  <Table.Td>
                    <Group gap={6} justify="flex-end" wrap="nowrap">
                      <IconButton
                        label={`Sync ${link.accountNumber}`}
                        Icon={IconRefresh}
                        size={32}
                        loading={link.syncing && !link.needsPassword}
                        disabled={link.status !== 'connected'}
                        onClick={() => void syncLink(link.id)}
                      />
                      <IconButton
                        label={`Disconnect ${link.accountNumber}`}
                        Icon={IconUnlink}
                        size={32}
                        onClick={() => setLeaving(link)}
                      />
                    </Group>
                  </Table.Td>
                </Table.Tr>
                <Table.Tr>
                  <Table.Td colSpan={5} pt={0} pb="sm">
                    <LinkNote
                      link={link}
                      onEnterPassword={() => onEnterPassword(link)}
                      onDisconnect={() => setLeaving(link)}
                    />
                    <SendsToTrash account={link.account} />
                  </Table.Td>
                </Table.Tr>
              </Fragment>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      <Hint pt="sm" px="xs" style={{ borderTop: '1px solid var(--line)' }}>
        {isScheduled ? (
          'Accounts sync by themselves, even while this computer is off: often while you trade, and twice a day otherwise.'
        ) : (
          <>
            Your plan syncs when you ask.{' '}
            <TextButton onClick={() => showPlans('broker_sync')}>Get scheduled sync</TextButton>
          </>
        )}
      </Hint>
      {leaving && <Disconnect link={leaving} onClose={() => setLeaving(undefined)} />}
    </>
  )
}
