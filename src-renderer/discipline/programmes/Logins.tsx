import { ActionIcon, Menu, Table } from '@mantine/core'
import { IconDots } from '@tabler/icons-react'
import {
  isFundedPhase,
  phaseName,
  type Login,
  type Programme,
} from '#shared/discipline/programmes/programme.ts'
import { accountPath } from '../../journal/accounts/accountPath.ts'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useClient } from '../../platform/api/queries.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { useEnding } from './NextStep.tsx'

function LoginRow({ programme, login }: { programme: Programme; login: Login }) {
  const call = useClient()
  const { id, account, name, phase, ended } = login
  const ending = useEnding(programme, login)
  const unlinking = useUndoable('Login Unlinked', 'The account keeps its limits.', () =>
    call('programmes.unlink', { id: programme.id, login: id }),
  )
  return (
    <Table.Tr>
      <Table.Td w={100} fw={600}>
        {phaseName(programme, phase)}
      </Table.Td>
      <Table.Td className="prose">
        {account ? (
          <TextLink to={accountPath(account)} size="sm">
            {isolated(name)}
          </TextLink>
        ) : (
          'A deleted account'
        )}
      </Table.Td>
      <Table.Td w={190} c={ended && 'dimmed'}>
        {ended ? `${ended.outcome === 'passed' ? 'Passed' : 'Failed'} on ${formatDay(ended.day)}` : 'Running'}
      </Table.Td>
      <Table.Td w={1}>
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon
              variant="subtle"
              color="gray"
              c="dimmed"
              display="flex"
              aria-label={`Actions for ${name}`}
            >
              <IconDots size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {!ended && !isFundedPhase(programme, phase) && (
              <Menu.Item onClick={() => ending.mutate('passed')}>Mark as Passed</Menu.Item>
            )}
            {!ended && <Menu.Item onClick={() => ending.mutate('failed')}>Mark as Failed</Menu.Item>}
            {ended && login === programme.logins.at(-1) && (
              <Menu.Item onClick={() => ending.mutate(null)}>Still Running</Menu.Item>
            )}
            <Menu.Item onClick={() => unlinking.mutate()}>Unlink</Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </Table.Td>
    </Table.Tr>
  )
}

export function Logins({ programme }: { programme: Programme }) {
  if (programme.logins.length === 0) return null
  return (
    <Table aria-label="Logins" verticalSpacing={3}>
      <Table.Tbody>
        {programme.logins.map((login) => (
          <LoginRow key={login.id} programme={programme} login={login} />
        ))}
      </Table.Tbody>
    </Table>
  )
}
